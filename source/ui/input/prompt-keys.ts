import { useEffect } from 'react';
import { DIRECTIONS } from '../../engine/grid.ts';
import { completionOf } from '../../flow/completion.ts';
import { CANCEL, type Question } from '../../flow/port.ts';
import type { Desk } from './Keyboard.tsx';
import { ANY_CHARACTER, type Binding } from './keys.ts';

/** The keys of the prompt itself. A screen's own bindings come before these. */
export function promptKeys(desk: Desk, question: Question | undefined): Binding[] {
  const { draft, stage } = desk;
  const isTyping = draft.text !== '';
  const completion = question ? completionOf(draft.text, question) : '';
  const send = (): void => {
    draft.submit(question?.wants === 'command');
    stage.answer(draft.text);
  };
  const editing: Binding[] = [
    {
      keys: ['enter'],
      caption: isTyping || question?.wants === 'text' ? ['Enter', 'send'] : undefined,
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
    ...(question?.wants === 'command' ? historyKeys(desk) : []),
    escapeKey(desk, question),
  ];
  return [
    ...(question ? answerKeys(desk, question) : []),
    ...editing.map((binding) => ({ ...binding, worksWhileTyping: true })),
  ];
}

function historyKeys({ draft }: Desk): Binding[] {
  return [
    {
      keys: ['up', 'ctrl-p'],
      caption: draft.text ? ['Up', 'history'] : undefined,
      run: () => draft.recall(-1),
    },
    { keys: ['down', 'ctrl-n'], run: () => draft.recall(1) },
  ];
}

function escapeKey({ draft, stage }: Desk, question: Question | undefined): Binding {
  const isCommand = question?.wants === 'command';
  const back = (): void => {
    draft.replace('');
    if (!isCommand) stage.answer(CANCEL);
  };
  const meaning = (isCommand ? '' : (question?.cancelsTo ?? 'back')) || (draft.text && 'clear');
  return { keys: ['escape'], caption: meaning ? ['Esc', meaning] : undefined, run: back };
}

/** The keys that answer a question at once. */
function answerKeys(desk: Desk, { wants, choices = [] }: Question): Binding[] {
  if (wants === 'direction') {
    return [
      {
        keys: DIRECTIONS,
        caption: ['arrows', 'answer'],
        run: ({ name }) => desk.stage.answer(name),
      },
    ];
  }
  if (wants !== 'letter' && wants !== 'yes-or-no') return [];
  const buttons = choices.map(
    ({ answer, label }): Binding => ({
      keys: [],
      caption: [answer.toUpperCase(), label],
      run: () => answerByLetter(desk, answer),
    }),
  );
  const strayEnter: Binding = { keys: ['enter'], run: () => undefined };
  const anyLetter: Binding = {
    keys: [ANY_CHARACTER],
    run: ({ text }) => answerByLetter(desk, text),
  };
  // A y or an n is typed into the prompt, where `useLoneLetter` finds it.
  return [...buttons, strayEnter, ...(wants === 'letter' ? [anyLetter] : [])];
}

function answerByLetter(desk: Desk, letter: string): void {
  desk.letterAnsweredAt = performance.now();
  desk.stage.answer(letter);
}

/** How long a lone y or n waits for the rest of "yes" or "no", which would spill into what follows. */
const SPELLING_MS = 400;

/** Sends a y or an n that is left standing. */
export function useLoneLetter(desk: Desk, question: Question | undefined, typed: string): void {
  useEffect(() => {
    if (question?.wants !== 'yes-or-no' || !/^[yn]$/i.test(typed)) return undefined;
    const timer = setTimeout(() => {
      desk.draft.replace('');
      answerByLetter(desk, typed);
    }, SPELLING_MS);
    return () => clearTimeout(timer);
  }, [desk, question, typed]);
}
