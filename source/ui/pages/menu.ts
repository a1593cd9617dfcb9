import { useState } from 'react';
import { type Choice, listedChoices, type Question } from '../../flow/frontend.ts';
import { clamp } from '../geometry.ts';
import type { Binding } from '../input/keys.ts';
import { useWheel } from '../input/mouse.ts';

const PAGE = 10;

/** The choices of a question, with one of them selected. */
export interface Menu {
  readonly choices: readonly Choice[];
  readonly layout: Question['layout'];
  readonly selected: number;
  readonly bindings: readonly Binding[];
  /** Answers with a choice, or with one of its steps. */
  choose(choice: Choice, text?: string): void;
}

export function useMenu(question: Question | undefined, answer: (text: string) => void): Menu {
  const choices = listedChoices(question);
  // A question that is asked again, as after a change of setting, keeps its place.
  const [place, setPlace] = useState<{ text?: string; answer?: string }>({});
  const wanted = place.text === question?.text ? place.answer : question?.defaultAnswer;
  const selected = Math.max(
    0,
    choices.findIndex((choice) => choice.answer === wanted),
  );
  const choice = choices[selected];
  const select = (index: number): void =>
    setPlace({ text: question?.text, answer: choices[index]?.answer });
  const moveBy = (by: number): void => select(clamp(selected + by, 0, choices.length - 1));
  const cycle = (by: number): void => select((selected + by + choices.length) % choices.length);
  useWheel(moveBy);

  const sideways = (by: number, step: string | undefined): void => {
    if (step) answer(step);
    else if (question?.layout === 'gallery') moveBy(by * PAGE);
    else if (question?.layout || choice?.isMinor) moveBy(by);
  };
  const bindings: Binding[] = [
    {
      keys: ['up'],
      caption: ['arrows', 'choose'],
      run: () => cycle(-1),
    },
    { keys: ['down'], run: () => cycle(1) },
    { keys: ['tab', 'shift-tab'], run: ({ name }) => cycle(name === 'tab' ? 1 : -1) },
    { keys: ['pageup', 'pagedown'], run: ({ name }) => moveBy(name === 'pageup' ? -PAGE : PAGE) },
    {
      keys: ['left'],
      caption: choice?.less ? ['Left', 'less'] : undefined,
      run: () => sideways(-1, choice?.less),
    },
    {
      keys: ['right'],
      caption: choice?.more ? ['Right', 'more'] : undefined,
      run: () => sideways(1, choice?.more),
    },
    {
      keys: ['enter'],
      caption: ['Enter', choice?.more ? 'change' : 'select'],
      run: () => choice && answer(answerOf(choice)),
    },
  ];
  return {
    choices,
    layout: question?.layout,
    selected,
    bindings: choice ? bindings : [],
    choose(chosen, text = answerOf(chosen)) {
      select(choices.indexOf(chosen));
      answer(text);
    },
  };
}

/** A setting that is chosen steps to its next value. */
function answerOf({ answer, more }: Choice): string {
  return more ?? answer;
}
