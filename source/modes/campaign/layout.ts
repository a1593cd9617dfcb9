import { OBJECTS } from '../../content/index.ts';
import type { Planet } from '../../content/planets.ts';
import type { Size } from '../../engine/board.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import { type Cell, distance } from '../../engine/grid.ts';
import type { Random } from '../../engine/random.ts';
import { cellsOf } from '../random-board.ts';

/** What is settled about a board before its objects are dealt. */
export interface Layout {
  readonly size: Size;
  readonly fixtures: readonly (readonly [Cell, BoardObject])[];
  readonly alien: Cell;
  readonly zombies: readonly Cell[];
}

const OPEN = '_';
/** No zombie starts nearer to the Alien than this. */
const LEAST_DISTANCE = 3;

/** One of a planet's drawings, flipped at random. Whoever is not drawn in it starts on a random tile. */
export function layOutBattle(
  drawing: Planet['arena'],
  zombieCount: number,
  random: Random,
): Layout {
  const rows = flipped(drawing.split('/'), random);
  const size = { rows: rows.length, columns: rows[0]?.length ?? 0 };
  const markAt = ({ row, column }: Cell): string | undefined => rows[row]?.[column];
  const cellsMarked = (mark: string): Cell[] =>
    cellsOf(size).filter((cell) => markAt(cell) === mark);

  const alien = cellsMarked('A')[0] ?? random.pick(cellsMarked(OPEN));
  const far = cellsMarked(OPEN).filter((cell) => distance(cell, alien) >= LEAST_DISTANCE);
  const drawn = cellsMarked('1');
  return {
    size,
    alien,
    zombies: [...drawn, ...random.sample(far, zombieCount - drawn.length)],
    fixtures: cellsOf(size).flatMap((cell) => {
      const object = OBJECTS.find(({ glyph }) => glyph === markAt(cell));
      return object ? [[cell, object] as const] : [];
    }),
  };
}

function flipped(rows: readonly string[], random: Random): string[] {
  const [isAcross, isDown] = [random.pick([false, true]), random.pick([false, true])];
  const across = rows.map((row) => (isAcross ? [...row].reverse().join('') : row));
  return isDown ? across.reverse() : across;
}
