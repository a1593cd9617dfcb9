import { itemAt } from '../../engine/board.ts';
import { DIRECTIONS, sameCell } from '../../engine/grid.ts';
import { ARROWS } from '../../engine/items.ts';
import { outcomeOf, type Position, type Switched } from '../../engine/position.ts';
import { runOutcome } from '../../modes/campaign/run.ts';
import { type Match, MODES, type Mode } from '../../modes/modes.ts';
import { NO_TALLY, type Tally } from '../../modes/tally.ts';
import { CAMPAIGN_FORMAT } from './campaign.ts';
import { readCell, writeCell } from './cells.ts';
import { readAlien, readStartingLives, writeCharacters, writeStartingLives } from './characters.ts';
import { CLASSIC_FORMAT } from './classic.ts';
import type { Format } from './format.ts';
import { readGrid, writeGrid } from './grid.ts';
import { checkPar, PUZZLE_FORMAT } from './puzzle.ts';
import { readSecrets, writeSecrets } from './secrets.ts';
import { FORMAT_VERSION, Sheet, SIGNATURE } from './sheet.ts';

const FORMATS: Readonly<Record<Mode, Format<Match>>> = {
  classic: CLASSIC_FORMAT,
  puzzle: PUZZLE_FORMAT,
  campaign: CAMPAIGN_FORMAT,
};

export function writeBoardFile(match: Match): string {
  const { position } = match.game;
  return [
    `${SIGNATURE} ${FORMAT_VERSION}`,
    ...writeCharacters(position),
    ...writeSecrets(match.game),
    `mode ${match.mode}`,
    ...FORMATS[match.mode].write(match),
    `seed ${encodeURIComponent(match.seed)}`.trimEnd(),
    `turn ${position.turnNumber}`,
    ...writeStartingLives(position),
    ...position.switched.map(({ cell, from }) => `switched ${writeCell(cell)} from ${from}`),
    `tally ${Object.entries(match.tally).flat().join(' ')}`,
    'board',
    ...writeGrid(position),
    'end\n',
  ].join('\n');
}

export interface Reading {
  /** For a file that names none. */
  readonly seed: string;
  /** Skips the search that proves a puzzle's par. */
  readonly trustsPar?: boolean;
}

/** Gives a whole, playable match, or throws a `BoardFileError`. */
export function readBoardFile(bytes: Uint8Array, reading: Reading): Match {
  const sheet = new Sheet(bytes);
  const mode =
    sheet.one('mode')?.oneOf('the mode', MODES) ?? (sheet.one('par') ? 'puzzle' : 'classic');
  const format = FORMATS[mode];
  const grid = readGrid(sheet, format.items);
  const turnNumber = sheet.one('turn')?.integer('the turn', 1) ?? 1;
  const read = format.read(sheet, grid, readAlien(sheet, grid), turnNumber);
  const position = { ...read.position, switched: readSwitched(sheet, read.position) };
  readStartingLives(sheet, position);
  const seed = readSeed(sheet) ?? reading.seed;
  const game = { position, secrets: readSecrets(sheet, position, seed) };
  const match: Match = { ...read.fields, seed, game, tally: readTally(sheet) };
  sheet.finish();

  if (match.mode === 'campaign' ? runOutcome(match) : outcomeOf(position)) {
    sheet.boardLine.fail('every zombie is defeated, so the game is already over.');
  }
  if (match.mode === 'puzzle' && !reading.trustsPar) checkPar(sheet, match);
  return match;
}

function readSeed(sheet: Sheet): string | undefined {
  const typed = sheet
    .one('seed')
    ?.rest()
    .replace(/\s+#.*/s, '');
  try {
    return typed && decodeURIComponent(typed);
  } catch {
    // A typed seed may hold a % that escapes nothing.
    return typed;
  }
}

function readSwitched(sheet: Sheet, { board, alien }: Position): Switched[] {
  const switched: Switched[] = [];
  for (const line of sheet.all('switched')) {
    const cell = readCell(line, board);
    line.skip('from');
    const from = line.oneOf('the direction', DIRECTIONS);
    const item = itemAt(board, cell);
    if (!item?.points) line.fail('there is no arrow on that cell.');
    if (switched.some((done) => sameCell(done.cell, cell)))
      line.fail('that arrow is listed twice.');
    // Someone has turned it back in an editor.
    if (item !== ARROWS[from]) switched.push({ cell, from });
    if (switched.length > alien.energy) line.fail('there is not enough energy for this switch.');
  }
  return switched;
}

function readTally(sheet: Sheet): Tally {
  const names = Object.keys(NO_TALLY) as (keyof Tally)[];
  return { ...NO_TALLY, ...sheet.one('tally')?.pairs(names, Number.MAX_SAFE_INTEGER) };
}
