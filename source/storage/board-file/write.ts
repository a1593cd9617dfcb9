import { ROCK } from '../../content/objects/classic.ts';
import { findCells } from '../../engine/board.ts';
import { EMPTY } from '../../engine/objects.ts';
import type { Match } from '../../modes/modes.ts';
import type { Puzzle } from '../../modes/puzzle/puzzle.ts';
import { FORMAT_VERSION, SIGNATURE } from './document.ts';
import { MODE_FORMATS } from './modes/index.ts';
import { PUZZLE_FORMAT } from './modes/puzzle.ts';
import { writeCell, writeNumber } from './numbers.ts';
import { markOf, writeGrid } from './rows.ts';

export function writeBoardFile(match: Match): string {
  const format = MODE_FORMATS[match.mode];
  const { position, secrets } = format.drawn?.(match) ?? match.game;
  const { alien, zombies, board } = position;
  const rocks = findCells(board, (object) => object === ROCK);
  const tally = Object.entries(match.tally).map(([name, count]) => `${name} ${writeNumber(count)}`);
  return [
    `${SIGNATURE} ${FORMAT_VERSION}`,
    `alien life ${writeNumber(alien.life)}`,
    ...zombies.map(
      ({ digit, life, attack, range }) =>
        `zombie ${digit} life ${life} attack ${attack} range ${range}`,
    ),
    ...rocks.map((cell) => `rock ${writeCell(cell)} hides ${markOf(secrets.under(cell) ?? EMPTY)}`),
    `luck ${secrets.random.state.map((word) => word >>> 0).join(' ')}`,
    `mode ${match.mode}`,
    ...format.write(match),
    `seed ${encodeURIComponent(match.seed)}`.trimEnd(),
    ...(match.id ? [`game ${match.id}`] : []),
    ...(match.isTyped ? ['typed'] : []),
    ...(match.isPractice ? ['practice'] : []),
    `turn ${writeNumber(position.turnNumber)}`,
    `start-life alien ${alien.startLife}`,
    ...zombies.map(({ digit, startLife }) => `start-life ${digit} ${startLife}`),
    ...position.switched.map(({ cell, from }) => `switched ${writeCell(cell)} from ${from}`),
    `tally ${tally.join(' ')}`,
    'board',
    ...writeGrid(position),
    'end\n',
  ].join('\n');
}

/** A puzzle as a person would type it, without what only a game in play needs. */
export function writePuzzleFile(puzzle: Puzzle): string {
  const { position } = puzzle.start;
  const hasStrikes = position.rules.zombiesAct;
  return [
    `${SIGNATURE} ${FORMAT_VERSION}`,
    ...PUZZLE_FORMAT.write({ ...puzzle, opening: undefined }),
    `alien life ${position.alien.life}`,
    ...position.zombies.map(
      ({ digit, life, attack, range }) =>
        `zombie ${digit} life ${life}${hasStrikes ? ` attack ${attack} range ${range}` : ''}`,
    ),
    'board',
    ...writeGrid(position),
    'end\n',
  ].join('\n');
}
