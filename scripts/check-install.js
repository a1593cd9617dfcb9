// Follows the README's install commands outside the checkout, and plays a move after each.
// Usage: npm run check-install -- [matrix] [all | WAY...]. Clones and git URLs install HEAD.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { fetchPackage } from './platforms/fetch-package.js';

const { name: GAME, version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const README = fs.readFileSync('README.md', 'utf8');
const TARBALL = `./${GAME}-${version}.tgz`;

/** Versions of Node and npm. npm 12 does not run on Node 20. */
const MATRIX = [
  ['20', '10'],
  ['22', '11'],
  ['24', '12'],
  ['latest', 'latest'],
];

/** Each of these prepares the folder that an install starts from. */
const SOURCES = {
  clone: (folder, env) => run(`git clone --quiet . "${folder}"`, '.', env),
  tarball: (folder, env) => run(`npm pack --pack-destination "${folder}"`, '.', env),
  project: (folder) => fs.writeFileSync(path.join(folder, 'package.json'), '{}'),
};

/** The ways to install. One without `play` installs the command globally. */
const WAYS = {
  start: { from: 'clone', play: 'npm start' },
  'start-no-scripts': {
    from: 'clone',
    play: 'npm start',
    env: { npm_config_ignore_scripts: 'true' },
  },
  checkout: { from: 'clone', steps: ['npm install'], play: `npx ${GAME}` },
  'checkout-global': { from: 'clone', steps: ['npm run build', 'npm install -g .'] },
  pack: { from: 'clone', steps: ['npm pack', `npm install -g ${TARBALL}`] },
  npx: {
    from: 'tarball',
    play: `npx ${TARBALL}`,
    env: { npm_config_yes: 'true', npm_config_cache: 'cache' },
  },
  tarball: { from: 'tarball', steps: [`npm install -g ${TARBALL}`] },
  git: { from: 'project', steps: ['npm install --allow-git=root git+URL'], play: `npx ${GAME}` },
  'git-global': { from: 'project', steps: ['npm install -g --allow-git=root git+URL'] },
};
const QUICK_WAYS = ['npx', 'tarball'];

function run(command, cwd, env, input) {
  return execSync(command, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
}

/** An environment in which `node`, `npm` and `npx` are of these versions. */
function environmentWith(nodeVersion, npmVersion, scratch) {
  const node = fetchPackage(`node-${process.platform}-${process.arch}`, nodeVersion, scratch);
  const npm = fetchPackage('npm', npmVersion, scratch);
  const bin = path.join(node, 'bin');
  for (const tool of ['npm', 'npx']) {
    fs.symlinkSync(path.join(npm, 'bin', `${tool}-cli.js`), path.join(bin, tool));
  }
  return { ...process.env, PATH: bin + path.delimiter + process.env.PATH };
}

function installAndPlay({ from, steps = [], play, env: settings }, outerEnv, scratch) {
  for (const command of play ? [...steps, play] : steps) {
    assert(README.includes(command), `The README does not give \`${command}\`.`);
  }
  const folder = fs.mkdtempSync(path.join(scratch, 'way-'));
  const prefix = `${folder}-global`;
  // With `yes` off, npx cannot hide a failed install by downloading the package.
  const env = { ...outerEnv, npm_config_prefix: prefix, npm_config_yes: 'false', ...settings };
  SOURCES[from](folder, outerEnv);
  for (const step of steps) run(step.replace('URL', pathToFileURL('.').href), folder, env);
  const installed = path.join(prefix, process.platform === 'win32' ? '' : 'bin', GAME);
  const played = run(`${play ?? `"${installed}"`} puzzle 1`, folder, env, 'right\n');
  assert(played.includes('Solved!'), `The move was not played.\n${played}`);
}

function checkWays(names, env, scratch) {
  const versionOf = (tool) => run(`${tool} --version`, scratch, env).trim();
  console.log(`Node ${versionOf('node')}, npm ${versionOf('npm')}`);
  for (const name of names) {
    try {
      installAndPlay(WAYS[name], env, scratch);
      console.log(`  ${name}: installed and played`);
    } catch (error) {
      console.log(`  ${name}: FAILED\n${error.message}`);
      process.exitCode = 1;
    }
  }
}

const words = process.argv.slice(2);
const isMatrix = words.includes('matrix');
const named = words
  .filter((word) => word !== 'matrix')
  .flatMap((word) => (word === 'all' ? Object.keys(WAYS) : word));
if (!named.every((name) => Object.hasOwn(WAYS, name))) {
  console.error(`Give matrix, all, or any of: ${Object.keys(WAYS).join(', ')}.`);
  process.exit(2);
}
const unlessNamed = isMatrix ? Object.keys(WAYS) : QUICK_WAYS;

for (const versions of isMatrix ? MATRIX : [undefined]) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'avz-install-'));
  try {
    const env = versions ? environmentWith(...versions, scratch) : process.env;
    checkWays(named.length > 0 ? named : unlessNamed, env, scratch);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
