// What may be typed between two battles: a door, a door with "drop NAME", or "drop NAME" alone.

import type { Upgrade } from '../../content/upgrades/upgrade.ts';
import type { AdvanceAction } from '../../modes/actions.ts';
import { needsSlot } from '../../modes/campaign/build.ts';
import type { Run } from '../../modes/campaign/run.ts';
import { normalize, refuse } from '../answers.ts';
import { pickChoice } from '../dialogue.ts';
import type { Choice } from '../question.ts';
import { listWithOr, quoted, suggestion } from '../text/phrases.ts';

export const DROP = 'drop';
export const REST = 'rest';

/** With `picked`, the player has only said which upgrade to give up, and is asked again. */
export type DoorAnswer = { action: AdvanceAction } | { command: string } | { picked: Upgrade };

interface Offer {
  readonly run: Run;
  /** The doors come first, in their order. */
  readonly choices: readonly Choice[];
  readonly picked: Upgrade | undefined;
}

export function parseDoorAnswer(typed: string, { run, choices, picked }: Offer): DoorAnswer {
  const [, head = typed, name] = /^(.*?)[ ,]*\bdrop\b ?(.*)$/.exec(normalize(typed)) ?? [];
  if (name !== undefined && head === '') {
    if (!canDrop(run)) refuse('No door needs a slot, so nothing has to be dropped.');
    return { picked: heldNamed(run, name) };
  }
  const named = run.doors.findIndex(({ upgrade }) => upgrade && isNamed(upgrade, head));
  const choice = choices[named] ?? pickChoice(head, choices);
  const door = choices.indexOf(choice);
  const upgrade = run.doors[door]?.upgrade;
  const needsDrop = upgrade !== undefined && needsSlot(run, upgrade);
  if (name !== undefined && !needsDrop)
    refuse(`${choice.label} needs no slot, so nothing is dropped. Type "${choice.answer}" alone.`);
  if (choice.answer === REST) return { action: { type: 'rest' } };
  if (!run.doors[door]) return { command: choice.answer };
  const dropped = name === undefined ? picked : heldNamed(run, name);
  return { action: { type: 'pick-door', door, ...(needsDrop && dropped && { drop: dropped.id }) } };
}

export function canDrop(run: Run): boolean {
  return run.doors.some(({ upgrade }) => upgrade && needsSlot(run, upgrade));
}

function heldNamed({ upgrades }: Run, name: string): Upgrade {
  const held = upgrades.find((upgrade) => isNamed(upgrade, name));
  if (held) return held;
  const names = upgrades.map(({ baseName }) => baseName);
  const guess = suggestion(name, names.map(normalize));
  const cause = name === '' ? 'Say which upgrade to drop.' : `You do not hold ${quoted(name)}.`;
  return refuse(`${cause}${guess || ` You can drop ${listWithOr(names)}.`}`);
}

/** A build holds an upgrade once, so any of its numerals will do. So will its id, as in a save. */
function isNamed({ id, levels }: Upgrade, typed: string): boolean {
  const words = normalize(typed);
  const spellings = levels.flatMap(({ name, baseName, level }) => [
    name,
    `${baseName} ${level}`,
    `${baseName} ${'I'.repeat(level)}`,
  ]);
  return words === id || spellings.some((spelling) => normalize(spelling) === words);
}
