import { DIRECTIONS } from '../engine/grid.ts';
import { HELP_TOPICS } from './help/topics.ts';
import type { Question } from './question.ts';

/** What would finish the word being typed, or nothing. */
export function completionOf(typed: string, question: Question): string {
  const command = (typed.split(';').at(-1) ?? '').trimStart().toLowerCase();
  const words = command.split(/\s+/);
  const start = question.expects === 'text' ? typed : (words.at(-1) ?? '');
  if (start === '') return '';
  return (
    candidates(question, words)
      .find((word) => word.startsWith(start))
      ?.slice(start.length) ?? ''
  );
}

function candidates(
  { expects, choices = [], commands = [] }: Question,
  words: readonly string[],
): readonly string[] {
  if (expects === 'direction') return DIRECTIONS;
  if (expects !== 'command') return choices.map(({ answer }) => answer);
  if (words.length === 1) return commands;
  if (words[0] === 'help') return HELP_TOPICS;
  return words[0] === 'arrow' || words[0] === 'plan' ? DIRECTIONS : [];
}
