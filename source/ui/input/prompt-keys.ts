import { useEffect } from 'react';
import { completionOf } from '../../flow/completion.ts';
import { CANCEL, type Question } from '../../flow/frontend.ts';
import type { Input } from './input.ts';
import { type Binding, bind } from './keymap.ts';
import type { Key } from './keys.ts';
import type { PromptLine } from './prompt-line.ts';

/** The keys of the prompt itself. A screen's own bindings come before these. */
export function promptKeys(input: Input, question: Question | undefined, typed: string): Binding[] {
  const { line, store } = input;
  const isCommand = question?.expects === 'command';
  const completion = question ? completionOf(typed.replace(/^:/, ''), question) : '';
  const leadsTo = (isCommand ? '' : (question?.cancelsTo ?? 'back')) || (typed && 'clear');
  const send = (): void => {
    const text = line.take(isCommand);
    // A colon gets past the letters of a key preset.
    store.answer(question?.expects === 'text' ? text : text.replace(/^:/, ''));
  };
  return [
    ...(question ? answerKeys(input, question) : []),
    bind('send', send, {
      caption: typed || question?.expects === 'text' ? 'send' : '',
      isFinal: typed === '',
    }),
    bind('complete', () => line.set(typed + completion), {
      caption: completion && typed.replace(/.*[\s;]/, '') + completion,
    }),
    ...(isCommand
      ? [bind('recall', ({ name }) => line.recall(name === 'up' || name === 'ctrl-p' ? -1 : 1))]
      : []),
    ...editingKeys(line),
    bind(
      'cancel',
      () => {
        line.set('');
        if (!isCommand) store.answer(CANCEL);
      },
      { caption: leadsTo },
    ),
  ];
}

function editingKeys(line: PromptLine): Binding[] {
  const wayOf = ({ name }: Key): -1 | 1 => (/left|-b$/.test(name) ? -1 : 1);
  return [
    bind('moveCaret', (key) => line.edit('move', wayOf(key), 'character')),
    bind('moveByWord', (key) => line.edit('move', wayOf(key), 'word')),
    bind('toStart', () => line.set('', line.text)),
    bind('toEnd', () => line.set(line.text)),
    bind('deleteForward', () => line.edit('delete', 1, 'character')),
    bind('deleteWord', () => line.edit('delete', -1, 'word')),
    bind('deleteToStart', () => line.set('', line.typed.tail)),
    bind('deleteToEnd', () => line.set(line.typed.head)),
  ];
}

/** The keys that answer a question at once. */
function answerKeys(input: Input, { expects, choices = [] }: Question): Binding[] {
  if (expects === 'direction')
    return [bind('answerDirection', ({ name }) => input.store.answer(name))];
  if (expects !== 'letter' && expects !== 'yes-or-no') return [];
  const buttons = choices.map(
    ({ answer, label }): Binding => ({
      keys: [],
      label: answer.toUpperCase(),
      caption: label,
      run: () => input.answerByLetter(answer),
    }),
  );
  const strayEnter = bind('select', () => undefined, { caption: '' });
  const anyLetter = bind('type', ({ text }) => input.answerByLetter(text), { isFinal: true });
  // A y or an n is typed into the prompt, where `useLoneLetter` finds it.
  return [...buttons, strayEnter, ...(expects === 'letter' ? [anyLetter] : [])];
}

/** How long a lone y or n waits for the rest of "yes" or "no", which after a quit would reach the shell. */
const SPELLING_MS = 400;

/** Sends a y or an n that is left standing. */
export function useLoneLetter(input: Input, question: Question | undefined, typed: string): void {
  useEffect(() => {
    const isAnswer =
      /^[yn]$/i.test(typed) && question?.choices?.some(({ answer }) => answer === 'y');
    if (!isAnswer || question?.expects === 'text') return undefined;
    const timer = setTimeout(() => input.answerByLetter(input.line.take(false)), SPELLING_MS);
    return () => clearTimeout(timer);
  }, [input, question, typed]);
}
