import { type Cell, type Direction, distance, neighbour } from '../../engine/grid.ts';
import type { Point } from '../geometry.ts';
import type { Style } from '../line.ts';
import { type Camera, isInView, middleOf } from './camera.ts';
import type { Canvas } from './canvas.ts';

/** Draws by cell, at any scale. Whatever is out of view is left out. */
export class Brush {
  readonly camera: Camera;
  private readonly canvas: Canvas;

  constructor(canvas: Canvas, camera: Camera) {
    this.canvas = canvas;
    this.camera = camera;
  }

  get hasRoomForArt(): boolean {
    return this.camera.scale.height >= 3;
  }

  /** One character in the middle of a cell that is in view. */
  dot(cell: Cell, mark: string, style: Style): void {
    const { x, y } = middleOf(this.camera, cell);
    this.canvas.write(x, y, mark, style);
  }

  /** Rows of text, centred on a cell. Spaces around a row leave what lies under them. */
  stamp(cell: Cell, rows: readonly string[], style: Style): void {
    if (!isInView(this.camera, cell)) return;
    const { x, y } = middleOf(this.camera, cell);
    rows.forEach((row, index) => {
      const indent = row.length - row.trimStart().length;
      this.canvas.write(
        x - Math.floor(row.length / 2) + indent,
        y + index - (rows.length - 1) / 2,
        row.trim(),
        style,
      );
    });
  }

  /** Fills a cell with one style. */
  fill(cell: Cell, style: Style): void {
    if (!isInView(this.camera, cell)) return;
    const { width, height } = this.camera.scale;
    const { x, y } = middleOf(this.camera, cell);
    for (let row = 0; row < height; row++) {
      this.canvas.write(x - (width - 1) / 2, y - (height - 1) / 2 + row, ' '.repeat(width), style);
    }
  }

  /** A mark beside a cell's piece: on its middle row, or in a corner where there are corners. */
  mark(cell: Cell, side: 'left' | 'right', mark: string, style: Style, isInCorner = false): void {
    if (!isInView(this.camera, cell)) return;
    const { x, y } = middleOf(this.camera, cell);
    const { width, height } = this.camera.scale;
    const reach = isInCorner
      ? (width - 1) / 2
      : Math.min((width - 1) / 2, this.hasRoomForArt ? 3 : 1);
    this.canvas.write(
      x + (side === 'left' ? -reach : reach + 1 - mark.length),
      isInCorner ? y - (height - 1) / 2 : y,
      mark,
      style,
    );
  }

  /** Text on the grid line at one side of a cell, if there are grid lines. */
  edge(cell: Cell, side: Direction, text: string, style: Style): void {
    if (!this.camera.scale.line) return;
    const [from, to] = [middleOf(this.camera, cell), middleOf(this.camera, neighbour(cell, side))];
    this.canvas.write(
      (from.x + to.x) / 2 - Math.floor(text.length / 2),
      (from.y + to.y) / 2,
      text,
      style,
    );
  }

  /** A line from the middle of a cell to the middle of its neighbour. */
  link(from: Cell, to: Cell, style: Style): void {
    if (distance(from, to) !== 1) return;
    const ends = [from, to]
      .filter((cell) => isInView(this.camera, cell))
      .map((cell) => middleOf(this.camera, cell));
    const [a, b = a] = ends as [Point?, Point?];
    if (!a || !b) return;
    const mark = from.row === to.row ? '━' : '┃';
    for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
      this.canvas.write(Math.min(a.x, b.x), y, mark.repeat(Math.abs(a.x - b.x) + 1), style);
    }
  }

  /** A few characters next to a cell: on a grid line if there is one, or else over a neighbour. */
  label(cell: Cell, side: 'up' | 'down', text: string, style: Style): void {
    if (!isInView(this.camera, cell)) return;
    const other = side === 'up' ? 'down' : 'up';
    const isClear = this.camera.scale.frame || isInView(this.camera, neighbour(cell, side));
    if (this.camera.scale.line) this.edge(cell, isClear ? side : other, text, style);
    else this.stamp(neighbour(cell, isClear ? side : other), [text], style);
  }
}
