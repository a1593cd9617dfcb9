import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { objectAt } from '../../source/engine/board.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { narrate } from '../../source/flow/text/narration.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { BoardFileError } from '../../source/storage/board-file/lines.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { ACTION_LINE } from '../../source/storage/replay-file/actions.ts';
import {
  checkAfter,
  quoteText,
  replayLinesOf,
  unquoteText,
} from '../../source/storage/replay-file/words.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { draw, read } from '../helpers/boards.ts';
import { readReplay, recordingOf, twoBattlesText } from '../helpers/replays.ts';

const TEXT = twoBattlesText();
const LINES = TEXT.trimEnd().split('\n');
const lineOf = (text) => [...replayLinesOf(Buffer.from(text))][0];

/** All that can be seen of some data: a definition counts by its id and its words, and rules by their answers. */
function visible(data) {
  return JSON.stringify(data, (key, value) => {
    if (value?.rules)
      return [
        ...['board', 'alien', 'switched', 'turnNumber'].map((name) => value[name]),
        value.zombies.map((zombie) => ({
          ...zombie,
          lifeFloor: zombie.kind.lifeFloor?.(zombie) ?? 0,
        })),
        [outcomeOf(value), value.rules.zombiesAct, value.rules.objective.marked],
      ];
    if (value?.description)
      return [
        value.id,
        value.name,
        value.description,
        value.glyph || '',
        value.summary || '',
        value.points,
        !value.isSolid,
        !value.isBoss,
        value.variant?.id,
      ].join();
    if (value?.constructor === Object) return Object.fromEntries(Object.entries(value).sort());
    return key && value === Infinity ? 'unlimited' : value;
  });
}

test('any game comes back from its replay: each action, event, position and save', () => {
  fc.assert(
    fc.property(matches, turns, (start, plans) => {
      const game = recordingOf(start);
      for (const { before, direction } of playOut(start, plans.slice(0, 4))) {
        const { board, switched, armed } = before.game.position;
        const switches = switched.map(({ cell }) => ({
          cell,
          direction: objectAt(board, cell).points,
        }));
        const aim = armed && { cell: armed.cell, direction: armed.direction };
        game.play(...actionsOf({ switches, aim, direction }));
      }
      const { turns: recorded } = readReplay(game.replay.text);
      const actions = recorded.flatMap((turn) => turn.actions);
      expect(
        actions.map(({ action, steps, after }) => visible([action, steps, after.position])),
      ).toEqual(
        game.played.map(({ action, steps, after }) =>
          visible([action, steps, after.game.position]),
        ),
      );
      const moves = game.played.filter(({ action }) => action.type === 'move');
      expect(recorded.slice(0, -1).map(({ save }) => `${save.join('\n')}\n`)).toEqual(
        [start, ...moves.slice(0, -1).map(({ after }) => after)].map(writeBoardFile),
      );
    }),
    { numRuns: 30 },
  );
});

test.each([
  { type: 'move', direction: 'left' },
  { type: 'switch', cell: { row: 0, column: 2 }, direction: 'up' },
  ...['undo', 'disarm', 'restart', 'hint', 'rest', 'play-again', 'clear'].map((type) => ({ type })),
  { type: 'pick-door', door: 0 },
  { type: 'pick-door', door: 2, drop: 'second-heart' },
  { type: 'power', cell: { row: 0, column: 2 }, direction: 'up' },
  { type: 'power', cell: { row: 1, column: 2 } },
  { type: 'onward' },
  { type: 'place', cell: { row: 2, column: 0 }, piece: 'pod' },
  { type: 'set-life', cell: { row: 1, column: 1 }, life: 30 },
  { type: 'resize', size: { rows: 3, columns: 5 } },
  { type: 'set-moves', moves: 2 },
  { type: 'rename', title: '' },
])('the action $type is read as it was written', (action) => {
  const line = lineOf(ACTION_LINE.write(action));
  expect(ACTION_LINE.read(line, { size: { rows: 3, columns: 3 } })).toEqual(action);
});

test('any text comes back whole, and is written without a control code', () => {
  const awkward = fc.constantFrom(
    '"',
    '\\',
    ' #',
    '\n',
    '\u200b',
    '\ud800',
    '\\u{41}',
    '\u{10ffff}',
  );
  fc.assert(
    fc.property(
      fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 1 })) }),
      (text) => {
        expect(quoteText(text)).not.toMatch(/\p{C}/u);
        expect(unquoteText(lineOf(`say ${quoteText(text)} # A "comment`).words[1])).toBe(text);
      },
    ),
  );
});

test('a turn on the largest board is recorded by what it changes', () => {
  const rows = Array.from(
    { length: 99 },
    (_, row) => `${row === 50 ? 'A > 1' : 'r r r'}${' r'.repeat(96)}`,
  );
  const game = recordingOf(draw(rows.join(';')));
  const before = game.replay.bytes;
  game.play({ type: 'move', direction: 'up' });
  expect(game.replay.bytes - before).toBeLessThan(2000);
});

test('line ends, capitals, spacing, comments, a title and a byte-order mark change nothing', () => {
  const saved = `\uFEFFMy best\n${TEXT.replaceAll(/^switch (.*)/gm, '  SWITCH \t$1  # Clever')}`;
  const words = (text) =>
    readReplay(text).turns.flatMap(({ actions }) =>
      actions.flatMap(({ steps }) => narrate(steps).map(({ message }) => message)),
    );
  expect(words(saved.replaceAll('\n', '\r\n'))).toEqual(words(TEXT));
});

test('a cut says where', () => {
  for (let kept = 1; kept < LINES.length; kept += kept < LINES.length - 50 ? 37 : 7) {
    expect(() => readReplay(LINES.slice(0, kept).join('\n'))).toThrow(
      /^(before its first turn|at battle \d, turn \d+), it is cut short/,
    );
  }
  expect(() => readReplay(LINES.slice(0, -1).join('\n'))).toThrow('cut short');
});

test('a line that is dropped or doubled is noticed', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: LINES.length - 1 }), (at) => {
      for (const edited of [LINES.toSpliced(at, 1), LINES.toSpliced(at, 0, LINES[at])])
        expect(() => readReplay(edited.join('\n'))).toThrow(BoardFileError);
    }),
    { numRuns: 40 },
  );
});

test.each([
  [/alien life \d+/, 'alien life 7', 'before its first turn, it is damaged, or has been edited'],
  [/(pick-door 1\n[\s\S]*?\ncheck .*\n)/, '$1hint\n', 'at battle 2, turn 1, it is damaged'],
  ['replay 2', 'replay 3', 'format version 3'],
  ['finish', 'finish\nmove up', 'nothing may follow'],
])('%s as %j is refused', (old, replacement, cause) => {
  expect(() => readReplay(TEXT.replace(old, replacement))).toThrow(cause);
});

/** The lines of a replay, with checks that fit them. */
function sealed(lines) {
  let [check, block] = ['', []];
  const checked = lines.slice(1).map((line) => {
    if (!line.startsWith('check')) return block.push(line) && line;
    [check, block] = [checkAfter(check, block), []];
    return `check ${check}`;
  });
  return [lines[0], ...checked].join('\n');
}

test.each([
  [/^alien at .*/, 'alien at 6 1', 'the row must be a whole number from 1 to 5'],
  [/^cells 1 1 .*/, 'cells 1 7 empty empty', 'the row is too long'],
  [/^cells 1 1 .*/, 'cells 1 1 unicorn', '"unicorn" has not been defined'],
  [/^zombie 1 kind .*/, 'zombie 1 life 3', 'zombie 1 has no kind yet'],
  [/^same .*/, 'same 1 to 999', 'the last line must be'],
  [/^launch .*/, 'launch up 2', '"switches" is missing'],
  [/^then$/, 'dance', '"dance" is not a keyword'],
  [/^start$/, 'undo', '"undo" cannot stand here'],
])('sound checks do not excuse %s as "%s"', (pattern, line, cause) => {
  const at = LINES.findIndex((each) => pattern.test(each));
  expect(() => readReplay(sealed(LINES.with(at, line)))).toThrow(cause);
});

test('a replay and a save are not taken for each other', () => {
  expect(() => read(TEXT)).toThrow('it is a replay');
  expect(() => readReplay(fs.readFileSync('fixtures/version-1/classic.avz'))).toThrow(
    'it is not a replay',
  );
});
