import { findCells, itemAt } from '../../engine/board.ts';
import { Chance } from '../../engine/chance.ts';
import type { Game } from '../../engine/game.ts';
import { BASIC_ITEMS, EMPTY, ROCK, TRAIL } from '../../engine/items.ts';
import type { Position } from '../../engine/position.ts';
import { Secrets } from '../../engine/secrets.ts';
import { readCell, writeCell } from './cells.ts';
import { markOf } from './grid.ts';
import type { Line } from './lines.ts';
import type { Sheet } from './sheet.ts';

const HIDEABLE = BASIC_ITEMS.filter((item) => !item.isSolid && item !== TRAIL);
const LARGEST_WORD = 2 ** 32 - 1;

export function writeSecrets({ position, secrets }: Game): string[] {
  const rocks = findCells(position.board, (item) => item === ROCK);
  return [
    ...rocks.map((cell) => `rock ${writeCell(cell)} hides ${markOf(secrets.under(cell) ?? EMPTY)}`),
    `luck ${secrets.chance.state.map((word) => word >>> 0).join(' ')}`,
  ];
}

export function readSecrets(sheet: Sheet, { board, rules }: Position, seed: string): Secrets {
  const luck = sheet.one('luck');
  const secrets = new Secrets(luck ? readLuck(luck) : Chance.fromSeed(seed));
  for (const line of sheet.all('rock')) {
    const cell = readCell(line, board);
    if (itemAt(board, cell) !== ROCK) {
      line.fail(`there is no rock at row ${cell.row + 1}, column ${cell.column + 1}.`);
    }
    if (secrets.under(cell)) line.fail('that rock is listed twice.');
    line.skip('hides');
    secrets.hide(cell, line.oneOf('what the rock hides', HIDEABLE, markOf));
  }
  return secrets.fillRocks(board, rules);
}

function readLuck(line: Line): Chance {
  const state = [1, 2, 3, 4].map(
    (index) => line.integer(`number ${index} of luck`, 0, LARGEST_WORD) | 0,
  );
  // From this state the generator gives nothing but zeros.
  if (state.every((word) => word === 0)) line.fail('luck cannot be all zeros.');
  return new Chance(state);
}
