import type { BuildView } from '../flow/build-view.ts';
import type { Page } from '../flow/frontend.ts';
import { type Choice, listedChoices, type Question } from '../flow/question.ts';
import { blockLines } from '../flow/text/pages.ts';
import { plural } from '../flow/text/phrases.ts';

export function pageLines({ title, blocks, build, further = [] }: Page): string[] {
  const more = further.flatMap((page) =>
    page.command
      ? `Type "${page.command}" for the list of ${page.title.toLowerCase()}.`
      : pageLines(page),
  );
  return ['', title, ...blocks.flatMap(blockLines), ...(build ? buildLines(build) : []), ...more];
}

export function menuLines(question: Question): string[] {
  const advice = question.drops ? [question.drops.advice] : [];
  return [...listedChoices(question).flatMap(choiceLines), ...advice];
}

function buildLines({ slots, freeSlots, progress, masteries }: BuildView): string[] {
  return [
    ...slots.map(({ name, family, description }) => `    ${name} (${family}): ${description}`),
    `  Slots: ${freeSlots > 0 ? `${plural(freeSlots, 'is', 'are')} free` : 'all are full'}.`,
    `  ${[progress, ...masteries].join(' ')}`,
  ];
}

function choiceLines({ heading, answer, label, remark, door, ...choice }: Choice): string[] {
  const mastery = door?.mastery && `(Mastery. ${door.mastery})`;
  const description = [remark, choice.description, mastery].filter(Boolean).join(' ');
  const name = label.toLowerCase() === answer.toLowerCase() ? answer : `${answer} ${label}`.trim();
  return [...(heading ? [heading] : []), description ? `  ${name}: ${description}` : `  ${name}`];
}
