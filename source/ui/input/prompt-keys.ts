import { completionOf } from '../../flow/completion.ts';
import { CANCEL, type Question } from '../../flow/question.ts';
import { DIRECTION_MARKS } from '../marks.ts';
import type { ScreenStore } from '../store.ts';
import type { Input } from './input.ts';
import { type Binding, bind } from './keymap.ts';
import type { Key } from './keys.ts';
import type { PromptLine } from './prompt-line.ts';
import { mayBeWheel } from './wheel-keys.ts';

/** The keys of the prompt itself. A screen's own bindings come before these. */
export function promptKeys(input: Input, question: Question | undefined, typed: string): Binding[] {
  const { line, store } = input;
  const isCommand = question?.expects === 'command';
  const completion = question ? completionOf(typed.replace(/^:/, ''), question) : '';
  const leadsTo = (isCommand ? '' : (question?.cancelsTo ?? 'back')) || (typed && 'clear');
  const send = (): void => {
    const text = line.take(isCommand);
    // With the wasd or vi keys, a command starts with a colon, which is not a part of it.
    store.answer(question?.expects === 'text' ? text : text.replace(/^:/, ''));
  };
  return [
    ...(question ? answerKeys(store, question) : []),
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

/** The keys and the buttons that answer a question at once. No letter does. */
function answerKeys(store: ScreenStore, { expects, choices = [] }: Question): Binding[] {
  if (expects === 'direction') return [bind('answerDirection', ({ name }) => store.answer(name))];
  if (expects !== 'letter') return [];
  const keyed = choices.map((choice) =>
    choice.key && mayBeWheel(choice.key, store) ? { ...choice, key: undefined } : choice,
  );
  const buttons = keyed.map(({ answer, label, key }) => ({
    keys: key ? [key] : [],
    label: key ? DIRECTION_MARKS[key] : answer.toUpperCase(),
    caption: label,
    isFinal: true,
    run: () => store.answer(answer),
  }));
  // A letter on the bottom line looks like a key that acts at once.
  const note = { keys: [], label: '', caption: '(letter, then Enter)', run: () => {} };
  return keyed.some(({ key }) => !key) ? [...buttons, note] : buttons;
}
