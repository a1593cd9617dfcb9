// Builds the game, first installing the tools for that if they are missing: on a fresh clone, and
// in a global install from git, where npm leaves out the dev dependencies.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const { name, devDependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));

if (
  !Object.keys(devDependencies).every((tool) => fs.existsSync(`node_modules/${tool}/package.json`))
) {
  console.error('Installing the build tools...');
  // The flags undo what an outer npm passes down, such as `--global`.
  const flags = [
    '--include=dev',
    '--ignore-scripts',
    '--no-global',
    '--location=project',
    '--no-dry-run',
    '--prefix=.',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, 'ci', ...flags], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

await import('./build.js');
unlinkTemporaryClone();

/**
 * Needed by `npm install -g git+URL`, which version 1.0 documents. npm 10 and 11 link their temporary
 * clone into the global folder, unpack the game through that link and delete the clone, which leaves
 * nothing installed. Only the player's own `--install-links` would prevent it.
 */
function unlinkTemporaryClone() {
  const { npm_config_cache: cache, npm_config_prefix: prefix } = process.env;
  if (!cache || !prefix || !fs.existsSync(cache)) return;
  // npm clones into its cache. A link to a checkout anywhere else is the player's own.
  if (!process.cwd().startsWith(fs.realpathSync(cache) + path.sep)) return;
  const link = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (path.resolve(path.dirname(link), fs.readlinkSync(link)) !== process.cwd()) return;
  fs.unlinkSync(link);
  fs.mkdirSync(link);
}
