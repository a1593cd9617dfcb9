import type { DOMElement } from 'ink';
import { useState } from 'react';
import type { Page } from '../../flow/frontend.ts';
import { type Choice, listedChoices, type Question } from '../../flow/question.ts';
import { type Area, clamp } from '../geometry.ts';
import { type Binding, bind } from '../input/keymap.ts';
import { useWheel } from '../input/use-mouse.ts';
import { boxOf } from '../measure.ts';
import { nextRow, type Spot, sharesRow } from './neighbors.ts';

const PAGE = 10;

/** The choices of a question, with one of them selected. */
export interface Menu {
  readonly choices: readonly Choice[];
  /** The same choices in two groups. The minor ones share a line. */
  readonly major: readonly Choice[];
  readonly minor: readonly Choice[];
  readonly layout: Question['layout'];
  readonly preview: Question['preview'];
  readonly selected: Choice | undefined;
  readonly bindings: readonly Binding[];
  /** The boxes of the choices that stand side by side, by their answers. */
  readonly boxes: Map<string, DOMElement | null>;
  /** Selects the next choice, or the one before. */
  cycle(by: number): void;
  /** Answers with a choice, or with one of its steps. */
  choose(choice: Choice, text?: string): void;
}

/** A question's text, its selected answer, and the answer that Up or Down has just left. */
interface Place {
  readonly text?: string;
  readonly answer?: string;
  readonly previous?: string;
}

export function useMenu(question: Question | undefined, answer: (text: string) => void): Menu {
  const choices = listedChoices(question);
  // A question that is asked again, as after a change of setting, keeps its place.
  const [place, setPlace] = useState<Place>({});
  const [boxes] = useState(() => new Map<string, DOMElement | null>());
  const indexAt = ({ text, answer }: Place): number => {
    const wanted =
      text === question?.text ? answer : (question?.selected ?? question?.defaultAnswer);
    return Math.max(
      0,
      choices.findIndex((choice) => choice.answer === wanted),
    );
  };
  const selected = indexAt(place);
  const choice = choices[selected];
  const placeOf = (index: number): Place => ({
    text: question?.text,
    answer: choices[index]?.answer,
  });
  const select = (index: number): void => setPlace(placeOf(index));
  // Several notches of the wheel may come before the next render.
  const moveBy = (by: number): void =>
    setPlace((now) => placeOf(clamp(indexAt(now) + by, 0, choices.length - 1)));
  const cycle = (by: number): void => select((selected + by + choices.length) % choices.length);
  // While help lies over the menu there is no choice, and the wheel is help's.
  useWheel((by) => choice && moveBy(by));

  const spots = (): Spot[] =>
    choices.map((each) => {
      const box = boxes.get(each.answer);
      return { choice: each, box: box ? boxOf(box) : undefined };
    });
  const upOrDown = (by: number): void => {
    const row = nextRow(spots(), selected, by);
    // Up undoes Down, even where another choice is nearer.
    const next = row.find((each) => each.answer === place.previous) ?? row[0];
    if (next) setPlace({ ...placeOf(choices.indexOf(next)), previous: choice?.answer });
  };
  const sideways = (by: number, step: string | undefined): void => {
    if (step) answer(step);
    else if (question?.layout === 'gallery') select(nextGroup(choices, selected, by));
    else if (sharesRow(spots(), selected, selected + by)) moveBy(by);
  };
  const moves: Readonly<Record<string, () => void>> = {
    up: () => upOrDown(-1),
    down: () => upOrDown(1),
    'shift-tab': () => cycle(-1),
    tab: () => cycle(1),
    home: () => select(0),
    end: () => select(choices.length - 1),
    pageup: () => moveBy(-PAGE),
    pagedown: () => moveBy(PAGE),
    left: () => sideways(-1, choice?.less),
    right: () => sideways(1, choice?.more),
  };
  const ifSetting = (caption: string): Partial<Binding> => (choice?.more ? { caption } : {});
  const bindings = [
    bind('choose', ({ name }) => moves[name]?.(), ifSetting('choose and change')),
    bind('select', () => choice && answer(answerOf(choice)), ifSetting('change')),
    ...(choice?.discard ? [bind('discard', () => answer(choice.discard as string))] : []),
    ...(question?.expects === 'menu' ? [bind('help', () => answer('?'))] : []),
  ];
  return {
    choices,
    major: choices.filter(({ isMinor }) => !isMinor),
    minor: choices.filter(({ isMinor }) => isMinor),
    layout: question?.layout,
    preview: question?.preview,
    selected: choice,
    bindings: choice ? bindings : [],
    boxes,
    cycle,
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

/** Where the next group starts, or the one before. */
function nextGroup(choices: readonly Choice[], from: number, by: number): number {
  const starts = choices.flatMap(({ heading }, index) => (heading ? [index] : []));
  return (
    (by > 0 ? starts.find((start) => start > from) : starts.findLast((start) => start < from)) ??
    from
  );
}

/** What the body of a page is given. */
export interface PageProps {
  readonly page: Page;
  readonly menu: Menu;
  readonly area: Area;
}

/** What the components for one choice are given. */
export interface ChoiceProps {
  readonly menu: Menu;
  readonly choice: Choice;
}

/** With the number to type for it, where it has one. */
export function labelOf({ answer, label }: Choice): string {
  return /^\d+$/.test(answer) && !label.endsWith(answer) ? `${answer.padStart(2)} ${label}` : label;
}
