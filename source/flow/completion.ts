import { DIRECTIONS } from '../engine/grid.ts';
import { COMMANDS } from './commands/index.ts';
import type { Question } from './port.ts';

/** What would finish the word being typed, or nothing. */
export function completionOf(typed: string, question: Question): string {
  const command = (typed.split(';').at(-1) ?? '').trimStart().toLowerCase();
  const words = command.split(/\s+/);
  const start = question.wants === 'text' ? typed : (words.at(-1) ?? '');
  if (start === '') return '';
  return (
    candidates(question, words)
      .find((word) => word.startsWith(start))
      ?.slice(start.length) ?? ''
  );
}

function candidates(
  { wants, choices = [] }: Question,
  words: readonly string[],
): readonly string[] {
  if (wants === 'direction') return DIRECTIONS;
  if (wants !== 'command') return choices.map(({ answer }) => answer);
  if (words.length === 1) return COMMANDS.map(({ name }) => name);
  return words[0] === 'arrow' || words[0] === 'plan' ? DIRECTIONS : [];
}
