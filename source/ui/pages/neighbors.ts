import type { Choice } from '../../flow/question.ts';
import type { Box } from '../geometry.ts';

/** A choice that may share its row has a box. One without a box has a row to itself. */
export interface Spot {
  readonly choice: Choice;
  readonly box: Box | undefined;
}

export function sharesRow(spots: readonly Spot[], index: number, other: number): boolean {
  const top = spots[index]?.box?.y;
  return top !== undefined && top === spots[other]?.box?.y;
}

/** The row above or below, nearest choice first. After the last row comes the first. */
export function nextRow(spots: readonly Spot[], from: number, by: number): Choice[] {
  const rows = rowsOf(spots);
  if (rows.length < 2) return [];
  const start = spots[from] as Spot;
  const row = rows.at((rows.findIndex((each) => each.includes(start)) + by) % rows.length) ?? [];
  const middle = start.box ? start.box.x + start.box.width / 2 : 0;
  const distanceTo = ({ box }: Spot): number =>
    box ? Math.max(box.x - middle, middle - box.x - box.width, 0) : 0;
  return row.toSorted((a, b) => distanceTo(a) - distanceTo(b)).map(({ choice }) => choice);
}

function rowsOf(spots: readonly Spot[]): Spot[][] {
  const rows: Spot[][] = [];
  for (const [index, spot] of spots.entries()) {
    if (sharesRow(spots, index, index - 1)) rows.at(-1)?.push(spot);
    else rows.push([spot]);
  }
  return rows;
}
