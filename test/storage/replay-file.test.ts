import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { objectAt } from '../../source/engine/board.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import { extended, newHistory } from '../../source/modes/history.ts';
import { BoardFileError } from '../../source/storage/board-file/lines.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { readReplayFile } from '../../source/storage/replay-file/read.ts';
import {
  replayTextOf,
  withLastLine,
  writeReplayFile,
} from '../../source/storage/replay-file/write.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { read } from '../helpers/boards.ts';
import { twoBattles } from '../helpers/histories.ts';

const TEXT = writeReplayFile(twoBattles());
const readText = (text) => readReplayFile(Buffer.from(text));
const endOf = ({ start, entries }) =>
  writeBoardFile(
    applyAll(
      start,
      entries.map(({ action }) => action),
    ),
  );

test('text that is carried on from any earlier history is the same as if written afresh', () => {
  const history = twoBattles();
  const { start, entries } = history;
  const earlier = [
    ...[0, 5, entries.length].map((length) => ({ start, entries: entries.slice(0, length) })),
    { start, entries: entries.slice(1) },
    { start, entries: [...entries, entries[0]] },
    newHistory(apply(start, entries[0].action).match),
  ];
  for (const each of earlier)
    expect(withLastLine(replayTextOf(history, replayTextOf(each)))).toBe(TEXT);
});

test('any game comes back from its replay', () => {
  fc.assert(
    fc.property(matches, turns, (start, plans) => {
      let [history, last] = [newHistory(start), start];
      for (const { before, direction } of playOut(start, plans)) {
        const switches = before.game.position.switched.map(({ cell }) => ({
          cell,
          direction: objectAt(before.game.position.board, cell).points,
        }));
        for (const action of actionsOf({ switches, direction })) {
          const { match } = apply(last, action);
          [history, last] = [extended(history, action, last, match), match];
        }
      }
      expect(endOf(readText(writeReplayFile(history)))).toBe(writeBoardFile(last));
    }),
    { numRuns: 60, seed: 1 },
  );
});

test('a replay of format 1 plays to its end', () => {
  expect(endOf(readReplayFile(fs.readFileSync('fixtures/replay-1/classic.avz')))).toContain(
    'tally moves 3',
  );
});

test('line ends, capitals, comments and a byte-order mark change nothing', () => {
  const saved = `\uFEFF# My best\r\n${TEXT.replaceAll('arrow', '  ARROW').replaceAll('\n', '\r\n')}`;
  expect(endOf(readText(saved))).toBe(endOf(readText(TEXT)));
});

test('a cut at any line says where', () => {
  const lines = TEXT.trimEnd().split('\n');
  for (let kept = 1; kept < lines.length; kept++) {
    expect(() => readText(lines.slice(0, kept).join('\n'))).toThrow(
      /cut short before its first turn|at battle \d, turn \d+, it is cut short/,
    );
  }
});

test('any line that is dropped or doubled is noticed', () => {
  const lines = TEXT.trimEnd().split('\n');
  for (const [at, line] of [...lines.entries()].slice(1)) {
    for (const edited of [lines.toSpliced(at, 1), lines.toSpliced(at, 0, line)]) {
      expect(() => readText(edited.join('\n'))).toThrow(BoardFileError);
    }
  }
});

test.each([
  [/alien life \d+/, 'alien life 7', 'its start has been edited'],
  [/(door \d.*\n)/, '$1hint\n', 'at battle 2, turn 1, it has been edited'],
  ['replay 1', 'replay 2', 'format version 2'],
])('%s as %j is refused', (old, replacement, cause) => {
  expect(() => readText(TEXT.replace(old, replacement))).toThrow(cause);
});

test('an unedited replay that the rules play otherwise says so', () => {
  const { start, entries } = readText(TEXT);
  const second = entries.filter(({ fingerprint }) => fingerprint)[1];
  const otherwise = entries.map((entry) =>
    entry === second ? { ...entry, fingerprint: 'other' } : entry,
  );
  expect(() => readText(writeReplayFile({ start, entries: otherwise }))).toThrow(
    'at battle 1, turn 2, it no longer fits the rules',
  );
});

test('a replay and a save are not taken for each other', () => {
  expect(() => read(TEXT)).toThrow('it is a replay');
  expect(() => readText(fs.readFileSync('fixtures/version-1/classic.avz'))).toThrow(
    'it is not a replay',
  );
});
