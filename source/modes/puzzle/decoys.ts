// A decoy is a piece that tempts the player, and that the solution leaves out.

import { type Cell, includesCell } from '../../engine/grid.ts';
import type { PuzzleLine } from './lines.ts';

/**
 * Whether the hoarder finds a win among these lines. The hoarder is a bot that takes every arrow and
 * works backwards from a zombie. It never adds up damage, but it may try as often as it likes.
 */
export function hoarderWins(lines: readonly PuzzleLine[]): boolean {
  return hoardsAmong(lines).some(({ isWin }) => isWin);
}

/**
 * The cells of the pieces that the solution leaves out, but that a tempting line takes. A line
 * tempts if it ends on a zombie, and takes as many pieces as the solution or more.
 */
export function decoysOf(solution: PuzzleLine, lines: readonly PuzzleLine[]): Cell[] {
  const needed = cellsTaken(solution);
  const decoys: Cell[] = [];
  for (const line of lines.filter(endsOnZombie)) {
    const taken = cellsTaken(line);
    if (taken.length < needed.length) continue;
    decoys.push(
      ...taken.filter((cell) => !includesCell(needed, cell) && !includesCell(decoys, cell)),
    );
  }
  return decoys;
}

/**
 * The lines that the hoarder tries. Of those whose last arrow leads to a zombie, they are the ones
 * with the most arrows, and the ones with the most pieces of any kind.
 */
export function hoardsAmong(lines: readonly PuzzleLine[]): PuzzleLine[] {
  const aimed = lines.filter(endsOnZombie);
  const richest = (count: (line: PuzzleLine) => number): PuzzleLine[] => {
    const most = aimed.reduce((max, line) => Math.max(max, count(line)), 0);
    return aimed.filter((line) => count(line) === most);
  };
  return [...new Set([...richest(arrowsTaken), ...richest((line) => cellsTaken(line).length)])];
}

/** True if a zombie is hurt after the last arrow that the line takes. */
function endsOnZombie({ events }: PuzzleLine): boolean {
  const last = events.findLast(
    (event) =>
      (event.type === 'hit' && event.damage > 0) || (event.type === 'slide' && event.object.points),
  );
  return last?.type === 'hit';
}

function arrowsTaken({ events }: PuzzleLine): number {
  return events.filter((event) => event.type === 'slide' && event.object.points).length;
}

function cellsTaken({ events }: PuzzleLine): Cell[] {
  return events
    .filter((event) => event.type === 'slide')
    .filter(({ object }) => object.onEnter)
    .map(({ to }) => to);
}
