// Each line of a board file at the edge of what it may say, and what is said when it goes over.
import { describe, expect, test } from 'vitest';
import { ZIB } from '../../source/content/aliens.ts';
import { BoardFileError, NewerFormatError } from '../../source/storage/board-file/lines.ts';
import { writeBoardFile, writePuzzleFile } from '../../source/storage/board-file/write.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { move, read, switched } from '../helpers/boards.ts';

const [ALIEN, ZOMBIE] = ['alien life 50', 'zombie 1 life 20 attack 5 range 1'];
const ROWS = 'A > 1 _ r\n_ _ _ _ _\n_ _ _ _ _';

/** A file that one move to the right wins, with the facts from line 2 on. */
function fileWith(facts, rows = ROWS) {
  const lines = facts.split('; ');
  const usual = [ALIEN, ZOMBIE].filter(
    (fact) => !lines.some((line) => line.startsWith(fact.split(' life')[0])),
  );
  return ['alien-vs-zombie 2', ...lines, ...usual, 'board', rows, 'end', ''].join('\n');
}

function refusalOf(text) {
  try {
    read(text);
  } catch (error) {
    if (!(error instanceof BoardFileError)) throw error;
    return `${error.line ?? 'no line'}: ${error.message}`;
  }
  return undefined;
}

test.each([
  ['alien life #', 'life', 0, 999_999_999, 1],
  ['zombie 1 life 20 attack # range 1', 'attack', 0, 999_999_999],
  ['turn #', 'the turn', 1, 999_999_999],
  ['zombie # life 0 attack 1 range 1', "the zombie's digit", 1, 9, 2],
  ['luck 1 # 1 1', 'number 2 of luck', 0, 2 ** 32 - 1],
  ['start-life 1 #', 'the starting life', 1, Number.MAX_SAFE_INTEGER],
  ['tally moves #', 'moves', 0, Number.MAX_SAFE_INTEGER],
  ['rank #; mode campaign', 'the rank', 1, 8],
  ['battle #; mode campaign', 'the battle', 1, 9999],
  ['energy #; mode campaign', 'energy', 0, 999_999_999],
  ['moves #; par 0', 'the number of moves', 1, 2],
  ['from pack #; par 0', "the puzzle's number", 1, 120],
])('"%s" takes %s from %i to %i', (fact, what, min, max, leastPlayable = min) => {
  const refusal = (number) => refusalOf(fileWith(fact.replace('#', number)));
  expect([refusal(leastPlayable), refusal(`+${max}`)]).toEqual([undefined, undefined]);
  for (const wrong of [min - 1, max + 1, '1x', 'x1', '1.0'])
    expect(refusal(wrong)).toBe(
      `2: ${what} must be a whole number from ${min} to ${max}, not "${wrong}".`,
    );
});

describe('the first fact is refused, with its cause', () => {
  const firstOf = (mode) => (fact, cause) =>
    expect(refusalOf(fileWith(`${fact}; ${mode}`))).toContain(`2: ${cause}`);

  test.each([
    ['alien', "the Alien's life is missing."],
    ['alien life', 'life is missing.'],
    ['alien life 5 life 6', 'life is given twice.'],
    ['alien health 5', 'the next word must be life, not "health".'],
    ['zombie 1 attack 1 range 1', "zombie 1's life is missing."],
    ['zombie 1 life 9 range 1', "zombie 1's attack is missing."],
    ['start-life 2 50', 'the character must be one of alien 1, not "2".'],
    ['start-life alien 0', 'the starting life must be a whole number from 1'],
    ['rock 4 1 hides p', 'the row must be a whole number from 1 to 3'],
    ['rock 1 6 hides p', 'the column must be a whole number from 1 to 5'],
    ['rock 1 5', 'what the rock hides is missing.'],
    ['switched 1 2 from aside', 'the direction must be one of up down left right, not "aside".'],
    ['switched 2 2 from up', 'there is no arrow on that tile.'],
    ['difficulty cruel', 'the difficulty must be one of easy normal hard'],
    ['game', "the game's id is missing."],
    ['turn 1 2', '"2" is one word too many.'],
    [`turn 1 ${'x'.repeat(30)}`, `"${'x'.repeat(30)}" is one`],
    [`turn 1 ${'x'.repeat(31)}`, `"${'x'.repeat(30)}..." is one`],
    [`seed ${'x'.repeat(1001)}`, 'a seed may have up to 1000 characters.'],
    ['rank 2', '"rank" is not a keyword here. Use: alien, difficulty, game, luck, mode, '],
  ])('in Classic: %s', firstOf('mode classic'));

  test.each([
    ['hero bob', 'the hero must be one of zib brak nyx'],
    ['planet earth', 'the planet must be one of moss dune'],
    ['encounter picnic', 'the encounter must be one of fight elite'],
    ['upgrade wings', 'the upgrade must be one of orchard'],
    ['won moss fight', 'only 0 battles come before battle 1.'],
    ['won earth fight; battle 2', 'the planet must be one of'],
    ['door moss picnic coil', 'the encounter must be one of'],
    ['door moss fight wings', 'the upgrade must be one of'],
    ['door moss fight coil; upgrade drill; upgrade coil', 'that upgrade is held already.'],
    ['kind 2 hunter', 'there is no zombie 2.'],
    ['kind 1 sleeper', 'the kind must be one of shambler'],
    ['kind 1 hunter asleep', 'the next word must be one of summoned thawing'],
    ['arrow 4 1 gold', 'the row must be a whole number from 1 to 3'],
    ['arrow 1 6 gold', 'the column must be a whole number from 1 to 5'],
    ['arrow 1 2 tin', 'the kind of arrow must be one of gold iron'],
    ['arrow 2 2 gold', 'there is no plain arrow on that cell.'],
    ['alien life 999', `this alien's life cannot be above ${ZIB.life}.`],
    ['switched 1 2 from up; energy 0', 'there is not enough energy for this switch.'],
  ])('in the campaign: %s', firstOf('mode campaign'));

  test.each([
    ['from nowhere', 'the origin must be one of pack daily generator'],
    ['from daily', 'the date is missing.'],
    ['from daily 2027-13-01', 'the date must be written as in 2027-01-31.'],
    [`title ${'x'.repeat(301)}`, 'this text is longer than 300 characters.'],
    ['kind 1 hydra', 'the kind must be one of sleeper'],
    ['went aside', 'the direction must be one of'],
    ['then 1 2 up', '"then" needs a first move, such as "went left".'],
    ['then 100 1 up; went down', 'the row must be a whole number from 1 to 99'],
    ['then 1 2 aside; went down', 'the direction must be one of'],
    ['rock 1 5 hides p; moves 2', 'in a puzzle of two moves, a rock hides nothing.'],
  ])('in a puzzle: %s', firstOf('par 0'));
});

test.each([
  [`${ZOMBIE}; ${ZOMBIE}`, '3: zombie 1 is listed twice.'],
  ['start-life 1 30; start-life 1 30', '3: the starting life of 1 is given twice.'],
  ['rock 1 5 hides p; rock 1 5 hides h', '3: that rock is listed twice.'],
  ['switched 1 2 from up; switched 1 2 from down', '3: that arrow is listed twice.'],
  ['kind 1 hunter; kind 1 warden; mode campaign', '3: the kind of zombie 1 is given twice.'],
  ['upgrade coil; upgrade coil; mode campaign', '3: Coil is listed twice.'],
  [`${'door moss fight none; '.repeat(4)}mode campaign`, '5: there are three doors at most.'],
  ['door moss fight none; mode campaign', '6: there are doors, but this is not a won battle.'],
  ['mode chess', '2: the mode must be one of classic puzzle campaign draft, not "chess".'],
  ['mode puzzle', '5: a line such as "par 2" must come before the board.'],
  ['par 100', '2: par must be a whole number from 0 to 99, not "100".'],
  ['par 0; went down', '6: going down leaves no second move.'],
  ['par 0; moves 2; went right', '7: going right leaves no second move.'],
  [
    'par 0; moves 2; went down; then 2 2 up',
    '8: a switch after the first move is on a tile with no arrow.',
  ],
])('facts that do not go together are refused: %s', (facts, refusal) => {
  expect(refusalOf(fileWith(facts))).toBe(refusal);
});

describe('the frame of a file', () => {
  const WHOLE = fileWith('mode classic');
  const NO_HEADER = 'The first line must be "alien-vs-zombie 3".';
  const BARE = ROWS.replace('1', '_');

  test.each([
    ['nothing', '# only a comment', `no line: it is empty. ${NO_HEADER}`],
    [
      'another text',
      'dear diary 1',
      `no line: it is not a board file, or it was cut short. ${NO_HEADER}`,
    ],
    ['a version that is no number', WHOLE.replace('2', 'v2'), NO_HEADER],
    ['a version with more to it', WHOLE.replace('2', '2b'), NO_HEADER],
    ['version 0', WHOLE.replace('2', '0'), '1: the format version must be a whole number from 1'],
    ['more in the header', WHOLE.replace('2', '2 beta'), '1: "beta" is one word too many.'],
    ['no board', WHOLE.replace('board\n', ''), '8: there is no "board" line before "end".'],
    ['no end', WHOLE.replace('end\n', ''), '8: the file stops before its "end" line.'],
    ['more after "board"', WHOLE.replace('board', 'board game'), '5: "game" is one word too many.'],
    ['more after "end"', WHOLE.replace('end', 'end here'), '9: "here" is one word too many.'],
    [
      'no Alien',
      WHOLE.replace(`${ALIEN}\n`, ''),
      '4: a line such as "alien life 100" must come before the board.',
    ],
    ['no rows', fileWith('mode classic', ''), '5: the board has 0 rows and 0 columns.'],
    [
      'an even width',
      fileWith('mode classic', 'A 1 _ _\n_ _ _ _\n_ _ _ _'),
      '5: the board has 3 rows and 4 columns.',
    ],
    [
      'a zombie 0',
      WHOLE.replace('> 1 _', '> 1 0'),
      '6: "0" in column 4 is not a mark. Use A, 1 to 9, or ^ v < > h p r _ .',
    ],
    ['no zombie', WHOLE.replace(`${ZOMBIE}\n`, '').replace(ROWS, BARE), '4: there is no zombie.'],
    [
      'only the fallen',
      fileWith('zombie 1 life 0 attack 1 range 1', BARE),
      '4: every zombie is defeated, so the game is already over.',
    ],
    [
      'a replay',
      'alien-vs-zombie replay 1\nmode classic',
      'no line: it is a replay. Watch it with "alien-vs-zombie replay FILE".',
    ],
  ])('is refused with %s', (_, text, refusal) => {
    expect(refusalOf(text)).toContain(refusal);
  });

  test('may have 50,000 lines', () => {
    const padded = (lines) => WHOLE.trimEnd() + '\n'.repeat(lines - 9);
    expect([50_000, 50_001].map((lines) => refusalOf(padded(lines)))).toEqual([
      undefined,
      'no line: it has more than 50000 lines.',
    ]);
  });

  test('tells a newer format from a damaged one', () => {
    expect(() => read(WHOLE.replace('2', '10'))).toThrow(NewerFormatError);
  });

  test.each([
    ['a title with its keywords', `board games\nend of term\n${WHOLE}`],
    [
      'a title that speaks of a replay',
      `alien-vs-zombie replay v1\nalien-vs-zombie replay 1st\nmy replay 1\nalien-vs-zombie level 1\n${WHOLE}`,
    ],
    ['a replay after its end', `${WHOLE}alien-vs-zombie replay 12\nright`],
    ['a rule between its facts', WHOLE.replace('board', '| |\nboard')],
    ['invisible characters', `${WHOLE.replace('alien life', 'ali\u200Ben\u2060 life')}\x1a`],
    ['wide letters', WHOLE.replace('life 50', 'ｌｉｆｅ ５０')],
    ['doubled line ends', WHOLE.replaceAll('\n', '\r\r\n')],
    ['big-endian UTF-16 without a mark', Buffer.from(WHOLE, 'utf16le').swap16()],
  ])('is read with %s', (_, text) => {
    expect(writeBoardFile(read(text))).toBe(writeBoardFile(read(WHOLE)));
  });
});

describe('what a fact means', () => {
  const matchWith = (facts, rows) => read(fileWith(facts, rows));

  test.each([
    ['seed Maple 42 # mine', 'Maple 42'],
    ['seed: a#b', 'a#b'],
    ['seed = a%20b', 'a b'],
    ['seed=100%', '100%'],
    ['seed :)', ':)'],
    ['seed', ''],
    [`seed ${'é'.repeat(1000)}`, 'é'.repeat(1000)],
    [`seed ${'x'.repeat(2000)}; start-life alien 50`, 'x'.repeat(2000)],
  ])('seed %#', (facts, seed) => {
    expect(matchWith(facts).seed).toBe(seed);
  });

  test('a title keeps its capitals, with single spaces, and may be empty or 300 long', () => {
    const titles = ['title  The\t Long  Way', 'title', `title ${'x'.repeat(300)}`].map(
      (fact) => matchWith(`${fact}; par 0`).title,
    );
    expect(titles).toEqual(['The Long Way', undefined, 'x'.repeat(300)]);
  });

  test('only a whole save, without the word, is not typed', () => {
    const [luck, lives] = ['luck 0 0 0 1', 'start-life alien 50'];
    const cases = [`${luck}; ${lives}`, luck, lives, `${luck}; ${lives}; typed`];
    expect(cases.map((facts) => matchWith(facts).isTyped)).toEqual([false, true, true, true]);
  });

  test('"hides" and "from" may be left out, and an arrow that points as before is not switched', () => {
    const { position, secrets } = matchWith('rock 1 5 h; switched 1 2 up').game;
    expect([secrets.under({ row: 0, column: 4 }).id, position.switched.length]).toEqual([
      'health',
      1,
    ]);
    expect(matchWith('switched 1 2 from right').game.position.switched).toEqual([]);
  });

  test('zombies act in the order of their digits, whatever the order of their lines', () => {
    const { zombies } = matchWith(
      `zombie 3 life 0 attack 1 range 1; ${ZOMBIE}; zombie 2 life 0 attack 1 range 1; start-life 2 0`,
    ).game.position;
    expect(zombies.map(({ digit }) => digit)).toEqual([1, 2, 3]);
  });

  test('typeset arrows point as they look', () => {
    const { board } = matchWith('mode classic', 'A 1 _ _ _\n↑ ↓ ← → _\n_ _ _ _ _').game.position;
    expect(board[1].map(({ points }) => points)).toEqual([
      'up',
      'down',
      'left',
      'right',
      undefined,
    ]);
  });

  test.each([
    'mode classic; difficulty hard; tutorial; practice; typed; game abc; turn 7',
    'mode puzzle; par 0; from daily 2027-01-31; title Mine; lesson Go right.; moves 2; kind 1 bloater',
    'mode puzzle; par 0; from generator',
    'mode draft; title Mine; lesson Go right.; moves 2; kind 1 warden',
    'mode campaign; hero brak; rank 3; battle 2; won dune elite; planet dune; encounter hunt; upgrade coil; energy 1',
    'mode campaign; best-move battle 3 damage 90 arrows 4 defeats 2; kind 1 sphinx summoned thawing; arrow 1 2 iron',
  ])('a save says again: %s', (facts) => {
    expect(writeBoardFile(matchWith(facts)).split('\n')).toEqual(
      expect.arrayContaining(facts.split('; ')),
    );
  });

  test.each([
    ['mode classic', 'alien zombie rock luck mode seed typed turn start-life tally'],
    ['par 0', 'alien zombie rock luck mode par seed typed turn start-life tally'],
    [
      'mode campaign',
      'alien zombie rock luck mode hero rank battle planet encounter merits energy kind seed typed turn start-life tally',
    ],
  ])('a plain save of "%s" says no more than it must', (facts, keywords) => {
    const lines = writeBoardFile(matchWith(facts)).split('\nboard\n')[0].split('\n').slice(1);
    expect([...new Set(lines.map((line) => line.split(' ')[0]))].join(' ')).toBe(keywords);
  });
});

describe('a puzzle is written to be shared', () => {
  test('as a person would type it, with strikes only where zombies act', () => {
    const typed = (facts, zombie) =>
      `alien-vs-zombie 3\n${facts}\n${ALIEN}\n${zombie}\nboard\n${ROWS}\nend\n`;
    for (const text of [
      typed('par 0\ntitle Mine', 'zombie 1 life 20'),
      typed('par 0\nmoves 2', ZOMBIE),
    ])
      expect(writePuzzleFile(read(text))).toBe(text);
  });

  test('from its start, however far it has been played', () => {
    const begun = switched(move(packPuzzle(92), 'down').match, [1, 1, 'right']);
    expect(writePuzzleFile(begun)).toBe(writePuzzleFile(packPuzzle(92)));
  });
});
