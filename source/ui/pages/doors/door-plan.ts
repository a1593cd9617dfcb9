import type { Area } from '../../geometry.ts';

/** One way to lay out the page between two battles. The sizes of pictures are in pixels, or 0 for none. */
export interface DoorPlan {
  /** With a size, the map stands at the top. As a line, it parts the build from the doors. */
  readonly map?: number | 'line';
  /** Without a size, the slots are only names. */
  readonly slots?: number;
  readonly doors: number;
  /** A door has a frame and three columns. Without this, its parts stand one under another. */
  readonly isFramed?: boolean;
  /** The rows above each heading. Without a number, there are no headings. */
  readonly gap?: number;
  /** The rows between two doors. */
  readonly doorGap?: number;
}

const WIDE = 110;
export const WIDEST_PAGE = 150;

const FRAMED: readonly DoorPlan[] = [
  { map: 11, slots: 11, doors: 11, gap: 1 },
  { map: 7, slots: 7, doors: 11, gap: 1 },
  { map: 5, slots: 7, doors: 7, gap: 1 },
  { map: 5, slots: 5, doors: 5, gap: 1 },
  { map: 'line', slots: 5, doors: 5, gap: 1 },
  { map: 'line', slots: 5, doors: 5, gap: 0 },
  { map: 'line', slots: 5, doors: 5 },
];

const STACKED: readonly DoorPlan[] = [
  { map: 5, slots: 5, doors: 5, gap: 1, doorGap: 1 },
  { map: 'line', slots: 5, doors: 5, gap: 1, doorGap: 1 },
  { map: 'line', slots: 5, doors: 5, gap: 0, doorGap: 1 },
  { map: 'line', slots: 5, doors: 5, doorGap: 1 },
  { map: 'line', slots: 5, doors: 5 },
  { map: 'line', doors: 5, doorGap: 1 },
  { map: 'line', doors: 5 },
  { map: 'line', doors: 0 },
  { doors: 0 },
];

/** From the roomiest down. The last stands for a list that scrolls, which fits anywhere. */
export function doorPlans({ width }: Area): readonly (DoorPlan | undefined)[] {
  const framed = FRAMED.filter(({ doors }) => width >= (doors > 7 ? WIDEST_PAGE - 10 : WIDE));
  return [...framed.map((plan) => ({ ...plan, isFramed: true })), ...STACKED, undefined];
}
