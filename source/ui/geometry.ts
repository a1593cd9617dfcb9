/** A place on the screen or in a pane, counted from 0 at the top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area {
  readonly width: number;
  readonly height: number;
}

/** What a frame leaves of an area. */
export function inside({ width, height }: Area): Area {
  return { width: width - 2, height: height - 2 };
}

/** The height of so many lines with a frame around them. */
export function framed(lines: number): number {
  return lines + 2;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}
