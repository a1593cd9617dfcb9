import { execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../helpers/environment.ts';
import { BIN } from '../helpers/terminal.ts';
import { orderOf } from '../helpers/text.ts';

function run(args, input = '', nodeArgs = []) {
  const home = scratchFolder();
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LC_ALL: 'C.UTF-8', TERM: 'xterm' };
  return {
    home,
    ...spawnSync(process.execPath, [...nodeArgs, BIN, ...args], { input, env, encoding: 'utf8' }),
  };
}

test.each([
  ['--rows 4', 2, 'rows must be an odd number from 3 to 99'],
  ['--rows -3', 2, 'rows must be an odd number'],
  ['--rows', 2, '--rows needs a value'],
  ['--rows 3 --rows 5', 2, 'given twice'],
  ['--rows 3 --columns 3 --zombies 9', 2, 'zombies must be 1 to 4'],
  ['--colums 3', 2, 'Did you mean "--columns"?'],
  ['--speed warp', 2, 'slow, normal, fast or instant'],
  ['--color=often', 2, '--color must be always, never or auto'],
  ['--plain=yes', 2, '--plain takes no value'],
  ['-- --help', 2, 'the mode must be'],
  ['replay -- --rows', 1, 'Cannot load --rows'],
  ['replay -- 007', 1, 'Cannot load 007'],
  ['clasic', 2, 'Did you mean "classic"?'],
  ['cards --rows 5', 2, '--rows does not go with cards'],
  ['classic extra', 2, '"extra" does not go with classic'],
  ['puzzle 121', 2, 'from 1 to 120'],
  ['puzzle z1627zt4mqwg5fxwqzwawg97', 2, 'cut short or mistyped'],
  ['replay', 2, 'needs the name of a file'],
  ['replay package.json', 1, 'it is not a replay'],
  ['edit package.json', 1, 'not a board file'],
  ['puzzle --par 0', 2, 'from 1 to 7'],
  ['campaign --alien bob', 2, 'zib, brak, nyx'],
  ['--load missing.avz', 1, 'Cannot load missing.avz: there is no such file'],
  ['--load package.json', 1, 'not a board file'],
])('%s exits with %i and one sentence', (args, status, message) => {
  const result = run(args.split(' '));
  expect([result.status, result.stdout]).toEqual([status, '']);
  expect(result.stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});

test.each([
  '',
  'classic',
  'campaign',
  'puzzle',
  'puzzle --par 2',
  'daily',
  'cards',
  'edit',
  'edit new.avz',
  'puzzle z1627zt4mqwg5fxwqzwawg97a',
  'replay fixtures/replay-1/classic.avz',
  '--',
  '--color=always --plain=true -- classic',
  'puzzle `z1627zt4mqwg5fxwqzwawg97a`.',
  '--help',
  '--version',
])('"%s" leaves quietly at end of input', (args) => {
  const { status, stdout, stderr } = run(args.split(' ').filter(Boolean));
  expect([status, stderr, stdout.length > 0]).toEqual([0, '', true]);
});

test.each(['007', '-x', 'two words'])('"%s" is a seed', (seed) => {
  expect(run(['--seed', seed]).stdout).toContain(`turn 1, seed ${seed}`.trimEnd());
});

test.each([
  ['classic', 'classic --seed golden', 'right\nhint\naccept\nleft\n'],
  ['campaign', 'campaign --seed golden', 'hint; accept\n1\nhint; accept\n'],
  ['puzzle', 'puzzle --par 3 --seed golden', 'hint; accept\n'],
])(
  'a seed and commands give the recorded %s game, and a piped run stores nothing',
  async (name, args, input) => {
    const { stdout, home } = run(args.split(' '), input);
    await expect(stdout).toMatchFileSnapshot(`../../fixtures/transcripts/${name}.txt`);
    expect(fs.readdirSync(home)).toEqual([]);
  },
);

test.skipIf(process.platform === 'win32')('piped into head, it exits quietly', () => {
  const command = `(yes help | "${process.execPath}" "${BIN}" classic; echo "status $?" >&3) 3>&2 2>&1 | head -1`;
  expect(execSync(`(${command}) 2>&1`, { encoding: 'utf8' })).toMatch(
    /^Switching arrows.*\nstatus 0\n$/,
  );
});

test("a crash prints a stack with the source's own names", () => {
  const sabotage = "data:text/javascript,Array.prototype.findLast=()=>{throw(Error('boom'))}";
  const { status, stderr } = run(['classic'], '', ['--import', sabotage]);
  const stack = ['boom', 'at endOf ', 'at described '];
  expect([status, orderOf(stderr, stack)]).toEqual([70, stack]);
});

test.each([
  ['a seed', ['--seed', 'x'.repeat(1001)], '', 2, 'up to 1000 characters'],
  ['a line', ['classic'], `help\n${'x'.repeat(300_000)}\n`, 2, 'up to 200000 bytes'],
  ['a chain of commands', ['classic'], `${'u;'.repeat(10_001)}\n`, 0, 'up to 10000 commands'],
])('%s past its limit is refused, and not repeated', (_, args, input, status, message) => {
  const result = run(args, input);
  const said = result.stdout + result.stderr;
  expect([result.status, said.includes(message), /xxx|(u;){200}|sets off/.test(said)]).toEqual([
    status,
    true,
    false,
  ]);
});

test.skipIf(!fs.existsSync('/dev/full'))('endless input and a full disk are errors', () => {
  const statusOf = (rest) =>
    spawnSync('sh', ['-c', `"${process.execPath}" "${BIN}" ${rest}`]).status;
  expect(
    ['classic </dev/zero', 'classic </dev/null >/dev/full', '--help >/dev/full'].map(statusOf),
  ).toEqual([2, 1, 1]);
});

test('an old Node gets one sentence', () => {
  const pretend =
    "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'16.20.0'})";
  expect(run([], '', ['--import', pretend]).stderr).toBe(
    'Alien vs. Zombie needs Node 20 or later, and this is Node 16.20.0.\n',
  );
});
