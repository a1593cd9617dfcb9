import type { Page } from '../flow/frontend.ts';
import type { Choice } from '../flow/question.ts';
import { blockLines } from '../flow/text/pages.ts';

export function pageLines({ title, blocks }: Page): string[] {
  return ['', title, ...blocks.flatMap(blockLines)];
}

export function choiceLines(choices: readonly Choice[]): string[] {
  return choices.flatMap(({ heading, answer, label, tag, remark, footnote, ...choice }) => {
    const description = [choice.description, tag && `(${tag})`, remark, footnote]
      .filter(Boolean)
      .join(' ');
    const name =
      label.toLowerCase() === answer.toLowerCase() ? answer : `${answer} ${label}`.trim();
    return [...(heading ? [heading] : []), description ? `  ${name}: ${description}` : `  ${name}`];
  });
}
