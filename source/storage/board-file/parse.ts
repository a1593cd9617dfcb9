import { HIDEABLE } from '../../content/objects/classic.ts';
import { sizeOf } from '../../engine/board.ts';
import { type Cell, cellKey, DIRECTIONS } from '../../engine/grid.ts';
import { MODE_IDS, type Setup } from '../../modes/modes.ts';
import { MAX_SEED_LENGTH } from '../../modes/seeds.ts';
import type { BaseSetup, SetupPart } from '../../modes/setup.ts';
import { EMPTY_TALLY, type Tally } from '../../modes/tally.ts';
import { tryOrUndefined } from '../files.ts';
import { readCharacters } from './characters.ts';
import { BoardDocument } from './document.ts';
import type { FileLine } from './lines.ts';
import { MODE_FORMATS } from './modes/index.ts';
import { MAX_SAVED_NUMBER } from './numbers.ts';
import { type Grid, markOf, readGrid } from './rows.ts';

/** A board file that is well formed. Whether it can be played is still to be seen. */
export interface ParsedFile {
  readonly setup: Setup;
  /** Where each part of the setup was written, for a message about it. */
  readonly lines: ReadonlyMap<SetupPart, FileLine>;
}

/** The keywords that are followed by a row and a column. */
const CELL_KEYWORDS = ['rock', 'switched', 'then', 'arrow', 'power'];
const MAX_UINT32 = 2 ** 32 - 1;
/** Older saves may hold longer seeds than today's limit. This length still leaves room for a board. */
const MAX_SAVED_SEED = 750_000;

/** Throws a `BoardFileError`. */
export function parseBoardFile(lines: readonly FileLine[]): ParsedFile {
  const document = new BoardDocument(lines);
  const mode =
    document.one('mode')?.oneOf('the mode', MODE_IDS) ??
    (document.one('par') ? 'puzzle' : 'classic');
  const format = MODE_FORMATS[mode];
  const grid = readGrid(document, format.objects);
  refuseUnclearCells(document, grid);
  const base: BaseSetup = {
    rows: grid.board.map((row) => row.map(({ id }) => id)),
    ...readCharacters(document, grid, format.zombieDefaults),
    rocks: readCellLines(document, 'rock', grid, (line) => {
      line.skip('hides');
      return { hides: line.oneOf('what the rock hides', HIDEABLE, markOf).id };
    }),
    switched: readCellLines(document, 'switched', grid, (line) => {
      line.skip('from');
      return { from: line.oneOf('the direction', DIRECTIONS) };
    }),
    turnNumber: document.one('turn')?.integer('the turn', 1, document.maxNumber) ?? 1,
    seed: readSeed(document.one('seed'), document.isSave),
    id: document.one('game')?.word("the game's id"),
    isTyped: document.one('typed') !== undefined || !document.one('luck') || !document.isSave,
    isPractice: document.one('practice') !== undefined,
    randomState: readRandomState(document.one('luck')),
    tally: readTally(document.one('tally')),
  };
  const setup = format.read(document, base);
  document.finish();
  return { setup, lines: linesOfParts(document, grid) };
}

/** Refuses a row or column number that is ambiguous because the board's rulers count differently. */
function refuseUnclearCells({ facts }: BoardDocument, { rulers }: Grid): void {
  for (const line of facts.filter(({ keyword }) => CELL_KEYWORDS.includes(keyword))) {
    for (const [axis, edge, word] of [
      ['row', 'top', line.words[1]],
      ['column', 'left', line.words[2]],
    ] as const) {
      const number = Number(word);
      const isUnclear = rulers[axis].some((ruler) =>
        number === 0 ? ruler.includes(0) : (ruler[number - 1] ?? number) !== number,
      );
      if (isUnclear) {
        line.fail(
          `${axis} ${number} is ambiguous: this line counts ${axis}s from 1 at the ${edge}, but the numbers around the board do not. Number the ${axis}s that way, or take their numbers away.`,
        );
      }
    }
  }
}

/** Lines that each say something of one cell. */
function readCellLines<T>(
  document: BoardDocument,
  keyword: 'rock' | 'switched',
  { board }: Grid,
  readRest: (line: FileLine) => T,
): (T & { cell: Cell })[] {
  const seen = new Set<number>();
  return document.all(keyword).map((line) => {
    const cell = line.cell(sizeOf(board));
    if (seen.has(cellKey(cell)))
      line.fail(`that ${keyword === 'rock' ? 'rock' : 'arrow'} is listed twice.`);
    seen.add(cellKey(cell));
    return { cell, ...readRest(line) };
  });
}

function readSeed(line: FileLine | undefined, isSave: boolean): string | undefined {
  if (!line) return undefined;
  const typed = line.rest().replace(/\s+#.*/s, '');
  // A typed seed may hold a % that escapes nothing.
  const seed = tryOrUndefined(() => decodeURIComponent(typed)) ?? typed;
  const fits = isSave
    ? encodeURIComponent(seed).length <= MAX_SAVED_SEED
    : seed.length <= MAX_SEED_LENGTH;
  return fits ? seed : line.fail(`a seed may have up to ${MAX_SEED_LENGTH} characters.`);
}

function readRandomState(line: FileLine | undefined): number[] | undefined {
  if (!line) return undefined;
  const state = [1, 2, 3, 4].map(
    (index) => line.integer(`number ${index} of luck`, 0, MAX_UINT32) | 0,
  );
  // From this state the generator gives nothing but zeros.
  return state.every((word) => word === 0) ? line.fail('luck cannot be all zeros.') : state;
}

function readTally(line: FileLine | undefined): Tally {
  const names = Object.keys(EMPTY_TALLY) as (keyof Tally)[];
  return { ...EMPTY_TALLY, ...line?.pairs(names, MAX_SAVED_NUMBER) };
}

function linesOfParts(document: BoardDocument, grid: Grid): Map<SetupPart, FileLine> {
  const lines = new Map<SetupPart, FileLine>([['board', document.boardLine]]);
  for (const part of ['alien', 'par'] as const)
    for (const line of document.all(part)) lines.set(part, line);
  for (const line of document.facts) if (line.keyword === 'power') lines.set('power', line);
  for (const line of document.all('zombie')) lines.set(`zombie ${Number(line.words[1])}`, line);
  for (const [digit, { line }] of grid.zombies) lines.set(`drawn zombie ${digit}`, line);
  for (const [index, line] of document.all('rock').entries()) lines.set(`rock ${index}`, line);
  for (const [index, line] of document.all('switched').entries())
    lines.set(`switch ${index}`, line);
  return lines;
}
