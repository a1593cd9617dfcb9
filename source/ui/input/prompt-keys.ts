import { useEffect } from 'react';
import { DIRECTIONS } from '../../engine/grid.ts';
import { completionOf } from '../../flow/completion.ts';
import { CANCEL, type Question } from '../../flow/frontend.ts';
import type { InputState } from './Keyboard.tsx';
import { ANY_CHARACTER, type Binding } from './keys.ts';

/** The keys of the prompt itself. A screen's own bindings come before these. */
export function promptKeys(inputState: InputState, question: Question | undefined): Binding[] {
  const { draft, store } = inputState;
  const isTyping = draft.text !== '';
  const completion = question ? completionOf(draft.text, question) : '';
  const send = (): void => {
    draft.submit(question?.expects === 'command');
    store.answer(draft.text);
  };
  const editing: Binding[] = [
    {
      keys: ['enter'],
      caption: isTyping || question?.expects === 'text' ? ['Enter', 'send'] : undefined,
      run: send,
    },
    {
      keys: ['tab'],
      caption: completion ? ['Tab', draft.text.replace(/.*[\s;]/, '') + completion] : undefined,
      run: () => draft.append(completion),
    },
    { keys: ['ctrl-u'], run: () => draft.replace('') },
    { keys: ['ctrl-w'], run: () => draft.replace(draft.text.replace(/\S*\s*$/, '')) },
    { keys: ['delete'], run: () => draft.deleteForward() },
    ...(question?.expects === 'command' ? historyKeys(inputState) : []),
    escapeKey(inputState, question),
  ];
  return [
    ...(question ? answerKeys(inputState, question) : []),
    ...editing.map((binding) => ({ ...binding, worksWhileTyping: true })),
  ];
}

function historyKeys({ draft }: InputState): Binding[] {
  return [
    {
      keys: ['up', 'ctrl-p'],
      caption: draft.text ? ['Up', 'history'] : undefined,
      run: () => draft.recall(-1),
    },
    { keys: ['down', 'ctrl-n'], run: () => draft.recall(1) },
  ];
}

function escapeKey({ draft, store }: InputState, question: Question | undefined): Binding {
  const isCommand = question?.expects === 'command';
  const back = (): void => {
    draft.replace('');
    if (!isCommand) store.answer(CANCEL);
  };
  const meaning = (isCommand ? '' : (question?.cancelsTo ?? 'back')) || (draft.text && 'clear');
  return { keys: ['escape'], caption: meaning ? ['Esc', meaning] : undefined, run: back };
}

/** The keys that answer a question at once. */
function answerKeys(inputState: InputState, { expects, choices = [] }: Question): Binding[] {
  if (expects === 'direction') {
    return [
      {
        keys: DIRECTIONS,
        caption: ['arrows', 'answer'],
        run: ({ name }) => inputState.store.answer(name),
      },
    ];
  }
  if (expects !== 'letter' && expects !== 'yes-or-no') return [];
  const buttons = choices.map(
    ({ answer, label }): Binding => ({
      keys: [],
      caption: [answer.toUpperCase(), label],
      run: () => answerByLetter(inputState, answer),
    }),
  );
  const strayEnter: Binding = { keys: ['enter'], run: () => undefined };
  const anyLetter: Binding = {
    keys: [ANY_CHARACTER],
    run: ({ text }) => answerByLetter(inputState, text),
  };
  // A y or an n is typed into the prompt, where `useLoneLetter` finds it.
  return [...buttons, strayEnter, ...(expects === 'letter' ? [anyLetter] : [])];
}

function answerByLetter(inputState: InputState, letter: string): void {
  inputState.letterAnsweredAt = performance.now();
  inputState.store.answer(letter);
}

/** How long a lone y or n waits for the rest of "yes" or "no", which would spill into what follows. */
const SPELLING_MS = 400;

/** Sends a y or an n that is left standing. */
export function useLoneLetter(
  inputState: InputState,
  question: Question | undefined,
  typed: string,
): void {
  useEffect(() => {
    if (question?.expects !== 'yes-or-no' || !/^[yn]$/i.test(typed)) return undefined;
    const timer = setTimeout(() => {
      inputState.draft.replace('');
      answerByLetter(inputState, typed);
    }, SPELLING_MS);
    return () => clearTimeout(timer);
  }, [inputState, question, typed]);
}
