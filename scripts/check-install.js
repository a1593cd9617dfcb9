// Installs the game outside the checkout and plays a move.
// Usage: npm run check-install -- [npx] [tarball] [git] [git-global]. The last two install HEAD.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'avz-install-'));
const gitUrl = `git+${pathToFileURL(process.cwd())}`;
const run = (command, cwd, input) =>
  execSync(command, { cwd, input, encoding: 'utf8', stdio: 'pipe' });

function pack(folder) {
  run(`npm pack --pack-destination "${folder}"`, '.');
  return `./${fs.readdirSync(folder).find((file) => file.endsWith('.tgz'))}`;
}

function installGlobally(what, folder) {
  run(`npm install --global --prefix "${path.join(folder, 'global')}" "${what}"`, folder);
  return path.join(folder, 'global', process.platform === 'win32' ? '' : 'bin', 'alien-vs-zombie');
}

/** Each installs the game in a folder, and returns the command that starts it. */
const WAYS = {
  npx: (folder) => `npx --yes --cache cache ${pack(folder)}`,
  tarball: (folder) => `"${installGlobally(pack(folder), folder)}"`,
  git(folder) {
    run(`npm install --prefix . "${gitUrl}"`, folder);
    return 'npx alien-vs-zombie';
  },
  'git-global': (folder) => `"${installGlobally(gitUrl, folder)}"`,
};

const wanted = process.argv.slice(2);
try {
  for (const name of wanted.length > 0 ? wanted : ['npx', 'tarball']) {
    const folder = path.join(scratch, name);
    fs.mkdirSync(folder);
    const played = run(`${WAYS[name](folder)} puzzle 1`, folder, 'right\n');
    if (!played.includes('Solved!')) {
      throw new Error(`${name}: the move was not played.\n${played}`);
    }
    console.log(`${name}: installed and played on Node ${process.versions.node}`);
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
