import type { Choice } from '../question.ts';

/** A choice that shows a setting, and steps round through its values. */
export function stepper<T>(answer: string, label: string, values: readonly T[], value: T): Choice {
  const stepped = (by: number): string =>
    `${answer} ${values.at((values.indexOf(value) + by) % values.length)}`;
  return { answer, label, description: String(value), less: stepped(-1), more: stepped(1) };
}
