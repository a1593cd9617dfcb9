const LEVELS = [0, 95, 135, 175, 215, 255];

/** One of the 256 colours, from number 16 on, as in "#5f87af". */
export function xtermColor(number: number): string {
  const levels =
    number >= 232
      ? [0, 0, 0].fill(8 + (number - 232) * 10)
      : [36, 6, 1].map((unit) => LEVELS[Math.floor((number - 16) / unit) % 6] ?? 0);
  return `#${Buffer.from(levels).toString('hex')}`;
}
