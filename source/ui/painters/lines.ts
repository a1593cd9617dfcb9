import { type Direction, OPPOSITE } from '../../engine/grid.ts';
import type { Canvas, Span } from '../canvas.ts';
import { type Point, vectorOf } from '../geometry.ts';

const BITS: Readonly<Record<Direction, number>> = { up: 1, right: 2, down: 4, left: 8 };

/** A character for each set of those bits. */
export const SINGLE_LINE = ' ┃━┗┃┃┏┣━┛━┻┓┫┳╋';
export const DOUBLE_LINE = ' ║═╚║║╔╠═╝═╩╗╣╦╬';

/** Lines of box-drawing characters, which a terminal draws at the resolution of its font. */
export class Lines {
  private readonly joints = new Map<string, Point & { bits: number }>();

  /** A straight line. The two points share a row or a column. */
  connect(from: Point, to: Point): void {
    const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    const across = to.x > from.x ? 'right' : 'left';
    const direction = to.x === from.x ? (to.y > from.y ? 'down' : 'up') : across;
    const way = vectorOf(direction);
    for (let along = 0; along <= length; along++) {
      const point = { x: from.x + way.x * along, y: from.y + way.y * along };
      if (along > 0) this.join(point, OPPOSITE[direction]);
      if (along < length) this.join(point, direction);
    }
  }

  /** Makes the character at a point reach out in a direction. */
  join({ x, y }: Point, direction: Direction): void {
    const key = `${x},${y}`;
    this.joints.set(key, { x, y, bits: (this.joints.get(key)?.bits ?? 0) | BITS[direction] });
  }

  /** Whether a point lies on one line, which neither bends nor is crossed there. */
  isStraightAt({ x, y }: Point): boolean {
    const bits = this.joints.get(`${x},${y}`)?.bits;
    return bits === (BITS.up | BITS.down) || bits === (BITS.left | BITS.right);
  }

  draw(
    canvas: Canvas,
    characters: string,
    look: Omit<Span, 'text'>,
    shows: (point: Point) => boolean,
  ): void {
    for (const joint of this.joints.values())
      if (shows(joint))
        canvas.write(joint.x, joint.y, { ...look, text: characters.charAt(joint.bits) });
  }
}
