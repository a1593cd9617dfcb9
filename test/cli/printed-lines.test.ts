import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { fileArgument, programCall } from '../../source/flow/shell.ts';
import { fixture } from '../helpers/boards.ts';
import { enterScratchFolder, transcript } from '../helpers/environment.ts';
import { BIN } from '../helpers/terminal.ts';

test
  .skipIf(process.platform === 'win32')
  .each(['my game.avz', "Zoë's $HOME & (1)!*.avz", '-x.avz', '#1'])(
  'the line that follows the export of %s runs',
  async (name) => {
    const match = fixture('boards/ring');
    enterScratchFolder();
    const printed = await transcript(match, ['right', `export ${name}`]);
    const args = /Watch it with: alien-vs-zombie (.*)/.exec(printed)[1];
    expect(String(execSync(`"${process.execPath}" "${BIN}" ${args}`))).toMatch(/replay/i);
  },
);

test.each([
  ['C:\\games\\a.avz', 'C:\\games\\a.avz'],
  ["C:\\my games\\Zoë's.avz", `"C:\\my games\\Zoë's.avz"`],
  ['a&b.avz', '"a&b.avz"'],
  ["$5's.avz", "'$5''s.avz'"],
])('on Windows, %s is written as %s', (name, word) => {
  expect(fileArgument(name, 'win32')).toBe(word);
});

const NPX = { npm_lifecycle_event: 'npx', npm_lifecycle_script: 'alien-vs-zombie' };
const CHECKOUT = { npm_package_name: 'alien-vs-zombie' };

test.each([
  [{}, '/bin/game', 'alien-vs-zombie'],
  [{ ...CHECKOUT, npm_lifecycle_event: 'start' }, '/dist/game', 'npx alien-vs-zombie'],
  [{ ...CHECKOUT, ...NPX }, '/_npx/game', 'npx alien-vs-zombie'],
  [NPX, '/node_modules/game', 'npx alien-vs-zombie'],
  [NPX, '/_npx/game', 'node /_npx/game'],
])('started with %j from %s, the game calls itself "%s"', (env, script, call) => {
  expect(programCall(env, script)).toBe(call);
});
