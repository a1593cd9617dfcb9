import { useState } from 'react';
import { type Choice, listedChoices, type Question } from '../../flow/frontend.ts';
import { clamp } from '../geometry.ts';
import type { Binding } from '../input/keys.ts';
import { useWheel } from '../input/mouse.ts';
import { clickable, fitTo, gap, type Line, span, widthOf, wrap } from '../line.ts';

const WIDEST_LABEL = 44;
const PAGE = 10;

export interface Menu {
  readonly bindings: readonly Binding[];
  /** The lines that fit, with the selected choice among them. */
  lines(height: number): Line[];
  readonly height: number;
}

/** The choices of a question as a list to move through. */
export function useMenu(
  question: Question | undefined,
  width: number,
  answer: (text: string) => void,
): Menu {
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
  useWheel(moveBy);

  const labelWidth = Math.min(
    WIDEST_LABEL,
    Math.max(0, ...choices.map((each) => widthOf([span(labelOf(each))]))),
  );
  const groups = choices.map((each, index) =>
    choiceLines(each, index === selected, labelWidth, width, (text) => {
      select(index);
      answer(text);
    }),
  );
  const all = groups.flat();
  const bindings: Binding[] = [
    {
      keys: ['up', 'shift-tab'],
      caption: ['arrows', 'choose'],
      run: () => select((selected || choices.length) - 1),
    },
    { keys: ['down', 'tab'], run: () => select((selected + 1) % choices.length) },
    { keys: ['pageup', 'pagedown'], run: ({ name }) => moveBy(name === 'pageup' ? -PAGE : PAGE) },
    {
      keys: ['left'],
      caption: choice?.less ? ['Left', 'less'] : undefined,
      run: () => choice?.less && answer(choice.less),
    },
    {
      keys: ['right'],
      caption: choice?.more ? ['Right', 'more'] : undefined,
      run: () => choice?.more && answer(choice.more),
    },
    {
      keys: ['enter'],
      caption: ['Enter', choice?.more ? 'change' : 'select'],
      run: () => choice && answer(answerOf(choice)),
    },
  ];
  return {
    bindings: choice ? bindings : [],
    height: all.length,
    lines(height) {
      if (all.length <= height) return all;
      const shown = height - 1;
      const first = clamp(
        groups.slice(0, selected).flat().length - Math.floor(shown / 2),
        0,
        all.length - shown,
      );
      const more = [first > 0 && 'above', first + shown < all.length && 'below']
        .filter(Boolean)
        .join(' and ');
      return [...all.slice(first, first + shown), [span(`  more ${more}`, 'faint')]];
    },
  };
}

/** A setting that is chosen steps to its next value. */
function answerOf({ answer, more }: Choice): string {
  return more ?? answer;
}

function labelOf({ answer, label }: Choice): string {
  return /^\d+$/.test(answer) && !label.endsWith(answer) ? `${answer.padStart(2)} ${label}` : label;
}

function choiceLines(
  choice: Choice,
  isSelected: boolean,
  labelWidth: number,
  width: number,
  answer: (text: string) => void,
): Line[] {
  const { description = '', less, more, isLocked } = choice;
  const style = isSelected ? 'green inverse' : isLocked ? 'faint' : 'plain bold';
  const choose = (): void => answer(answerOf(choice));
  const name = fitTo([span(labelOf(choice))], labelWidth)
    .map(({ text }) => text)
    .join('');
  const label = clickable(
    [span(isSelected ? '>' : ' ', 'green bold'), span(` ${name} `, style), gap(1)],
    choose,
  );
  if (less && more) {
    return [
      [
        ...label,
        span(' < ', 'cyan bold', () => answer(less)),
        span(description.padEnd(7), 'plain', choose),
        span(' > ', 'cyan bold', () => answer(more)),
      ],
    ];
  }
  const indent = widthOf(label);
  return wrap(description, width - indent, isSelected ? 'plain' : 'faint').map((line, index) =>
    clickable([...(index === 0 ? label : [gap(indent)]), ...line], choose),
  );
}
