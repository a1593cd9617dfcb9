// Builds the game, first installing the tools for that if they are missing: on a fresh clone, and
// in a global install from git, where npm leaves out the dev dependencies.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

const { devDependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));

if (
  !Object.keys(devDependencies).every((name) => fs.existsSync(`node_modules/${name}/package.json`))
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
