import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../source/engine/position.ts';
import { numberedGrid } from '../../source/flow/text/board.ts';
import { applyAll } from '../../source/modes/apply.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../source/modes/classic/settings.ts';
import { matchFrom } from '../../source/modes/modes.ts';
import { BoardFileError, linesOf } from '../../source/storage/board-file/lines.ts';
import { parseBoardFile } from '../../source/storage/board-file/parse.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { settingsUpTo } from '../helpers/arbitraries.ts';
import { draw, fileOf, fixture, move, picture, read, turnOf } from '../helpers/boards.ts';

const CLEAN = `alien-vs-zombie 1
alien life 120
zombie 1 life 60 attack 15 range 2
zombie 2 life 0 attack 10 range 1
rock 1 5 hides p
board
_ > _ h r
^ _ A _ v
_ ^ < 1 _
end
`;

const SAVES = ['classic', 'puzzle', 'campaign', 'campaign-between-battles'].map((name) =>
  fs.readFileSync(`fixtures/version-1/${name}.avz`, 'utf8'),
);

function failure(text) {
  try {
    read(text);
  } catch (error) {
    if (!(error instanceof BoardFileError)) throw error;
    return `${error.line ?? ''}: ${error.message}`;
  }
  return 'it loaded';
}

test('a save holds the typed lines in their form', () => {
  expect(writeBoardFile(read(CLEAN)).split('\n')).toEqual(
    expect.arrayContaining(CLEAN.split('\n').slice(1)),
  );
});

test.each(SAVES.map((text, index) => [index, text]))(
  'save %i of format 1 opens whole',
  (_, text) => {
    expect(writeBoardFile(read(text)).split('\n')).toEqual(
      expect.arrayContaining(text.split('\n').slice(1)),
    );
  },
);

test.each(['campaign', 'campaign-between-battles'])('%s of format 2 opens whole', (name) => {
  const text = fs.readFileSync(`fixtures/version-2/${name}.avz`, 'utf8');
  const expected = text
    .replace('zombie 2\n', 'zombie 3\n')
    .replace('upgrade scorch-2\n', '')
    .replace('upgrade scorch\n', 'upgrade scorch 2\n')
    .replace('\nenergy', '\nmerits moves 0 speed 0 life 0\nenergy');
  expect(writeBoardFile(read(text))).toBe(expected);
});

test.each(fs.readdirSync('fixtures/version-3'))('%s of format 3 opens whole', (name) => {
  const text = fs.readFileSync(`fixtures/version-3/${name}`, 'utf8');
  expect(writeBoardFile(read(text))).toBe(text);
});

test('any text survives as a seed', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string()), (seed) => {
      expect(read(writeBoardFile(newClassic(DEFAULT_SETTINGS, seed))).seed).toBe(seed);
    }),
  );
});

test('a life that has grown past what can be typed is saved and loaded', () => {
  const { match } = move(read(fileOf('alien life 999999999; A h _; _ _ _; _ _ 1')), 'right');
  expect(read(writeBoardFile(match)).game.position.alien.life).toBe(1_000_000_019);
});

describe('whatever the game writes, it reads', () => {
  const WON = 'zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _';
  const TOP = Number.MAX_SAFE_INTEGER;
  const playing =
    (drawing, ...actions) =>
    () =>
      applyAll(draw(drawing), actions);
  const go = (direction) => ({ type: 'move', direction });
  const fallen = [...'234567'].map((digit) => `zombie ${digit} life 0 attack 1 range 1`).join(';');

  test.each(
    Object.entries({
      'energy past 99': () => move(fixture('boards/save-is-refused'), 'right').match,
      'energy past what can be typed': playing(
        'mode campaign; energy 999999999; zombie 1 life 20 attack 0 range 1; A e > 1 _; _ _ _ _ _; _ _ _ _ _',
        go('right'),
      ),
      'the last turn that can be typed': playing(`turn 999999999; ${WON}`, go('up')),
      'the last turn that can be saved': playing(
        `start-life alien 1; turn ${TOP}; ${WON}`,
        go('up'),
        go('up'),
      ),
      'the greatest life that can be saved': playing(
        `start-life alien 1; alien life ${TOP}; A h _; _ _ _; _ _ 1`,
        go('right'),
      ),
      'a full tally': playing(
        `tally moves ${TOP} hints ${TOP}; ${WON}`,
        { type: 'hint' },
        go('up'),
      ),
      'a rematch with a giant': playing(`start-life 1 999999999000; ${WON}`, go('right'), {
        type: 'play-again',
      }),
      'a giant that is raised': playing(
        'mode campaign; kind 1 necromancer; zombie 2 life 0 attack 1 range 1; start-life 2 999999999000; A _ _; _ _ _; _ _ 1',
        go('up'),
      ),
      'a ninth zombie hatched on nine cells': playing(
        `mode campaign; kind 1 broodmother; ${fallen}; A _ 8; _ _ _; _ _ 1`,
        go('up'),
      ),
    }),
  )('%s', (_, play) => {
    const saved = writeBoardFile(play());
    expect(writeBoardFile(read(saved))).toBe(saved);
  });

  test('a seed that would make a save too large is refused', () => {
    expect(failure(fileOf(`seed ${'é'.repeat(200_000)}; ${WON}`))).toMatch(/up to 1000 characters/);
  });
});

test('a board that cannot be played can still be parsed, into plain data', () => {
  const { setup } = parseBoardFile(linesOf(Buffer.from(CLEAN.replace('_ A _', '_ _ _'))));
  expect(JSON.parse(JSON.stringify(setup))).toEqual(setup);
  expect([setup.rows[0][1], setup.rocks]).toEqual([
    'arrow-right',
    [{ cell: { row: 0, column: 4 }, hides: 'pod' }],
  ]);
  expect(() => matchFrom(setup, { seed: '' })).toThrow('no Alien');
});

describe('as people save, type and paste it', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  test.each(
    Object.entries({
      'Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'no last line end': CLEAN.trimEnd(),
      'a byte-order mark': `\uFEFF${CLEAN}`,
      'UTF-16': utf16(`\uFEFF${CLEAN}`),
      'UTF-16, big-endian': utf16(`\uFEFF${CLEAN}`).swap16(),
      'UTF-16 without a mark': utf16(CLEAN),
      'Latin-1 in a comment': Buffer.from(`# café\n${CLEAN}`, 'latin1'),
      tabs: CLEAN.replaceAll(' ', '\t'),
      'no-break spaces': CLEAN.replaceAll(' ', '\u00A0'),
      'upper case': CLEAN.toUpperCase(),
      'lower case': CLEAN.toLowerCase(),
      'blank rows and indents': CLEAN.replaceAll('\n', ' \n\n   '),
      'a title on top': `Alien-vs-zombie board, by Zoë\n=====\n${CLEAN}`,
      'a code fence': `\`\`\`\n${CLEAN}\`\`\`\n`,
      'comments after lines': CLEAN.replaceAll('\n', ' # so\n'),
      'rows without spaces': CLEAN.replace('_ > _ h r', '_>_hr'),
      'commas and colons': CLEAN.replace(
        'life 60 attack 15 range 2',
        'life: 60, attack: 15, range: 2',
      ),
      'attributes in another order': CLEAN.replace(
        'life 60 attack 15 range 2',
        'range 2 life 60 attack 15',
      ),
      'typeset arrows': CLEAN.replace('_ ^ <', '_ ↑ ←'),
    }),
  )('%s', (_, text) => {
    expect(writeBoardFile(read(text))).toBe(writeBoardFile(read(CLEAN)));
  });
});

describe('as people draw it', () => {
  const HEAD = 'alien-vs-zombie 1\nalien life 9\nzombie 1 life 9 attack 1 range 1\n';
  const rowsOf = (board, facts = '') =>
    picture(read(`${HEAD}${facts}board\n${board}\nend`).game.position);

  test('the sample grids keep their empty cells', () => {
    expect(picture(fixture('boards/bars-lose-blanks').game.position)).toEqual([
      '> _ h _ r',
      '^ _ A _ v',
      'p _ 1 _ p',
    ]);
    expect(picture(fixture('boards/drawn-grid').game.position)).toEqual([
      '> _ h _ r',
      '_ _ A _ v',
      'p < 1 _ _',
    ]);
  });

  test.each([
    '┌───┬───┬───┐\n│ A │   │ 1 │\n├───┼───┼───┤\n│   │   │   │\n│ > │   │   │\n└───┴───┴───┘',
    '|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | A |   | 1 |\n| 2 |   |   |   |\n| 3 | > |   |   |',
    '|A| |1|\n| | | |\n|>| | |',
    '| A _ 1 |\n| _ _ _ |\n| > _ _ |',
    'A|_|1\n_|_|_\n>|_|_',
    '1: A _ 1\n2: _ _ _\n3: > _ _',
  ])('%j', (board) => {
    expect(rowsOf(board)).toEqual(['A _ 1', '_ _ _', '> _ _']);
  });

  test('any board loads as plain mode prints it', () => {
    fc.assert(
      fc.property(settingsUpTo(15), (settings) => {
        const match = newClassic(settings, 'drawn');
        const head = writeBoardFile(match).split('board\n')[0];
        expect(
          writeBoardFile(
            read(`${head}board\n${numberedGrid(match.game.position).join('\n')}\nend`),
          ),
        ).toBe(writeBoardFile(match));
      }),
    );
  });

  test('zombies in a row or a column are not taken for numbers', () => {
    const more = 'zombie 2 life 9 attack 1 range 1\nzombie 3 life 9 attack 1 range 1\n';
    for (const rows of [
      ['1 2 3', '_ A _', '_ _ _'],
      ['1 _ _', '2 A _', '3 _ _'],
    ])
      expect(rowsOf(rows.join('\n'), more)).toEqual(rows);
  });

  test.each(['A,,_,,1\n_,,_,,_\n_,,_,,_', '|A   _   1|\n|_   _   _|\n|_   _   _|'])(
    '%j is ambiguous',
    (board) => {
      expect(() => rowsOf(board)).toThrow('Write _ for an empty cell');
    },
  );
});

test('a board must have room for its defeated zombies, who come back in a rematch', () => {
  const fallen = [...'12345678'].map((digit) => `zombie ${digit} life 0 attack 1 range 1`);
  expect(() => draw(`${fallen.join(';')}; A _ _; _ _ _; _ _ 9`)).toThrow('no room for 9 zombies');
});

test.each([
  ['_ > _ h r', 'A > _ h r', /^8: a second Alien: the first is on line 7/],
  ['_ > _ h r', '1 > _ h r', /^9: a second zombie 1/],
  ['^ _ A _ v', '^ _ A _', /^8: this row has 4 cells, but the first has 5/],
  ['^ _ A _ v', '^ _ _ _ v', /^6: the board has no Alien/],
  ['^ _ A _ v', '^ _ A * v', /^8: "\*" in column 4 is not a mark/],
  ['_ ^ < 1 _', '_ ^ < _ _', /^3: zombie 1 is alive, but it is not on the board/],
  ['_ ^ < 1 _', '_ ^ < 1 2', /^9: zombie 2 has life 0/],
  ['_ ^ < 1 _', '_ ^ < 1 3', /^9: zombie 3 needs a line/],
  ['_ ^ < 1 _', '_ ^ < 1 _\n_ _ _ _ _', /^6: the board has 4 rows and 5 columns. Both must be odd/],
  ['life 120', 'life lots', /^2: life must be a whole number from 0 to 999999999, not "lots"/],
  ['life 120', 'life 1e400', /^2: life must be a whole number/],
  ['life 120', 'life 1,200', /^2: the next word must be/],
  ['life 120', 'life 0', /^2: .* already over/],
  ['life 120', 'life 120\nalien life 5', /^3: "alien" was already given on line 2/],
  ['life 120', 'life 120\nsed x', /^3: "sed" is not a keyword/],
  ['life 120', 'life 120\nluck 0 0 0 0', /^3: luck cannot be all zeros/],
  [' range 2', '', /^3: zombie 1's range is missing/],
  ['rock 1 5', 'rock 1 4', /^5: there is no rock at row 1, column 4/],
  ['hides p', 'hides r', /^5: what the rock hides must be one of/],
  ['zombie 1\n', 'zombie 4\n', /^1: it has format version 4/],
  ['end\n', 'end\nmore\n', /^11: nothing may follow/],
])('"%s" changed to "%s" gets its line and cause', (before, after, message) => {
  expect(failure(CLEAN.replace(before, after))).toMatch(message);
});

test('a typed par is checked', () => {
  const puzzle = (par, life) =>
    failure(fileOf(`par ${par}; zombie 1 life ${life}; A ^ _; _ _ _; _ 1 _`));
  expect(puzzle(1, 20)).toBe('it loaded');
  expect(puzzle(2, 20)).toMatch(/^3: par 2 is wrong: .* are 1/);
  expect(puzzle(1, 30)).toBe('3: this board has no solution.');
});

test('a save cut short at any byte is refused', () => {
  for (const text of SAVES) {
    const loaded = Array.from(text.trimEnd(), (_, length) => length).filter(
      (length) => failure(text.slice(0, length)) === 'it loaded',
    );
    expect(loaded).toEqual([]);
  }
});

test('any bytes give a playable game or a clear error', () => {
  const insert = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(...'0 9 99 -1 A 1 2 r _ . o \n end par'.split(' ')),
  );
  const damaged = fc
    .tuple(
      fc.constantFrom(CLEAN, ...SAVES),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), insert), { minLength: 1, maxLength: 2 }),
    )
    .map(([text, edits]) =>
      edits.reduce(
        (so, [at, cut, put]) =>
          so.slice(0, at % so.length) + put + so.slice((at % so.length) + cut),
        text,
      ),
    );
  fc.assert(
    fc.property(
      fc.oneof({ arbitrary: damaged, weight: 5 }, fc.uint8Array({ maxLength: 200 })),
      (bytes) => {
        const result = failure(bytes);
        if (result !== 'it loaded') return void expect(result).toMatch(/^\d*: .{10,}/s);
        const match = read(bytes);
        expect(writeBoardFile(read(writeBoardFile(match)))).toBe(writeBoardFile(match));
        if (outcomeOf(match.game.position)) return;
        expect(turnOf(match, 'up').steps.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 4000 },
  );
});
