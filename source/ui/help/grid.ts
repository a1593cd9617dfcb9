import type { GalleryEntry, GalleryGroup } from '../../flow/help/topics.ts';
import { chunked } from '../chunked.ts';
import type { Area } from '../geometry.ts';

/** How the entries of a row are drawn. */
export interface CellShape extends Area {
  /** The side of the picture in pixels, or 0 for none. */
  readonly picture: number;
  readonly hasName: boolean;
}

export interface GridRow {
  /** The group that starts with this row, whose heading stands above it. */
  readonly starts: GalleryGroup | undefined;
  readonly shape: CellShape;
  readonly entries: readonly GalleryEntry[];
}

const SMALLEST_NAMED: CellShape = { width: 13, height: 4, picture: 5, hasName: true };

/** From the largest to the smallest. */
const PICTURE_SHAPES: readonly CellShape[] = [
  { width: 13, height: 5, picture: 7, hasName: true },
  SMALLEST_NAMED,
  { width: 7, height: 3, picture: 5, hasName: false },
];

const NAME_SHAPE: CellShape = { width: 17, height: 1, picture: 0, hasName: true };

/** The rows of a gallery, with the largest pictures that fit. */
export function layOutGrid(
  groups: readonly GalleryGroup[],
  area: Area,
  hasPixels: boolean,
): GridRow[] {
  const rowsWith = (pieceShape: CellShape): GridRow[] =>
    groups.flatMap((group) => {
      const shape = shapeFor(group, pieceShape);
      return chunked(group.entries, Math.floor(area.width / shape.width)).map((entries, index) => ({
        starts: index === 0 ? group : undefined,
        shape,
        entries,
      }));
    });
  const layouts = (hasPixels ? PICTURE_SHAPES : [NAME_SHAPE]).map(rowsWith);
  const fits = (rows: readonly GridRow[]): boolean =>
    rows.reduce((sum, row) => sum + heightOfRow(row), 0) <= area.height;
  return layouts.find(fits) ?? layouts.at(-1) ?? [];
}

/** Upgrades and powers are looked up by name, so they keep theirs even when pieces lose them for room. */
function shapeFor({ entries }: GalleryGroup, pieceShape: CellShape): CellShape {
  if (entries.every(({ glyph }) => glyph)) return pieceShape;
  if (pieceShape === NAME_SHAPE || !entries.every(({ picture }) => picture)) return NAME_SHAPE;
  return pieceShape.hasName ? pieceShape : SMALLEST_NAMED;
}

export function heightOfRow({ starts, shape }: GridRow): number {
  return shape.height + (starts ? 1 : 0);
}

export function rowOf(rows: readonly GridRow[], entry: GalleryEntry): number {
  return rows.findIndex(({ entries }) => entries.includes(entry));
}

/** The entry that lies straight above or below, or nothing past the first or the last row. */
export function entryAcross(
  rows: readonly GridRow[],
  entry: GalleryEntry,
  by: number,
): GalleryEntry | undefined {
  const index = rowOf(rows, entry);
  const [from, to] = [rows[index], rows[index + by]];
  if (!from || !to) return undefined;
  const middle = (from.entries.indexOf(entry) + 0.5) * from.shape.width;
  return to.entries[Math.floor(middle / to.shape.width)] ?? to.entries.at(-1);
}
