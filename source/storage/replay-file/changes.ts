// State that lasts between events is written only when it changes, one property to a line.

import type { FileLine } from '../board-file/lines.ts';
import { type Field, joinWords, type Reading, type Writing } from './fields.ts';

/** For each property, the word that names it and its field. */
export type Properties<T> = {
  readonly [Key in keyof Required<T>]: readonly [word: string, field: Field<T[Key]>];
};

/** The lines that turn one value into another. Without an earlier value, all of it is written. */
export function changeLines<T>(
  subject: string,
  properties: Properties<T>,
  [before, after]: readonly [T | undefined, T],
  writing: Writing,
): string[] {
  const lines: string[] = [];
  for (const key in properties) {
    if (before && before[key] === after[key]) continue;
    const [word, field] = properties[key];
    const text = field.write(after[key], writing);
    if (!before || text !== field.write(before[key], writing))
      lines.push(joinWords([subject, word, text]));
  }
  return lines;
}

/** A copy of a value, with the change that the rest of a line makes. */
export function withChange<T>(
  value: T,
  properties: Properties<T>,
  line: FileLine,
  reading: Reading,
): T {
  const keys = Object.keys(properties) as (keyof T)[];
  const key = line.oneOf('the property', keys, (each) => properties[each][0]);
  return { ...value, [key]: properties[key][1].read(line, reading) };
}
