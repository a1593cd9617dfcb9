import type { BoardObject } from '../../engine/definitions.ts';
import { mergeByName } from '../../flow/text/pages.ts';
import { DANGER_SHADES } from '../art/grounds.ts';
import { letterColorOf, spriteOf } from '../art/index.ts';
import { spriteLines } from '../canvas.ts';
import { beside, chunked, gap, type Line, span, spread, widthOf, wrap } from '../line.ts';
import { DANGER_STEPS, DANGER_STYLES } from '../marks.ts';

/** The least room for a picture and its words. */
const ENTRY_WIDTH = 21;

/** Each object's picture with its letter, side by side where there is room; and what danger looks like. */
export function legendEntries(
  legend: readonly BoardObject[],
  showsThreats: boolean,
  hasPixels: boolean,
  width: number,
): Line[][] {
  const objects = mergeByName(legend);
  const name = ({ id, glyph, name }: BoardObject): Line => [
    span(glyph, `${letterColorOf(id)} bold`),
    span(` ${name}`, 'plain bold'),
  ];
  const danger = showsThreats ? [dangerEntry(hasPixels)] : [];
  if (!hasPixels) {
    return [
      ...danger,
      ...objects.map((object) => {
        const summary = span(object.summary, 'faint');
        return widthOf([...name(object), summary]) < width
          ? [spread(name(object), [summary], width)]
          : [name(object), [gap(2), summary]];
      }),
    ];
  }
  const across = Math.max(1, Math.floor(width / (ENTRY_WIDTH + 1)));
  const each = Math.floor(width / across);
  const entries = objects.map((object) =>
    beside(
      [spriteLines(spriteOf(object.id, 5)), 6],
      [[name(object), ...wrap(object.summary, each - 6, 'faint')], each - 6],
    ),
  );
  return [
    ...danger,
    ...chunked(entries, across).map((row) => beside(...row.map((lines) => [lines, each] as const))),
  ];
}

function dangerEntry(hasPixels: boolean): Line[] {
  const [medium, heavy] = DANGER_STEPS;
  const ranges = [`1-${medium - 1}`, `${medium}-${heavy - 1}`, `${heavy}+`];
  const levels = ranges.flatMap((text, level): Line => {
    const [background, mark] = DANGER_SHADES[level] ?? [];
    return hasPixels
      ? [
          { text: '▄', style: mark ?? 'plain', background },
          { text, style: 'plain', background },
          gap(1),
        ]
      : [span(text, DANGER_STYLES[level]), gap(1)];
  });
  return [[span('Hurts ', 'faint'), ...levels]];
}
