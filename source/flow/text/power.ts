// What is said of an alien's power.

import type { Aim, Definition } from '../../engine/definitions.ts';
import type { Position } from '../../engine/position.ts';
import { cellText, plural } from './phrases.ts';

/** As in "at row 2, column 3, pointing up". */
export function aimText({ cell, direction }: Aim): string {
  return `at ${cellText(cell)}${direction ? `, pointing ${direction}` : ''}`;
}

/** Whether the power is ready, armed or recharging. */
export function describePower({ name }: Definition, { alien, armed }: Position): string {
  if (armed) return `${name} is armed ${aimText(armed)}.`;
  return alien.recharge > 0
    ? `${name} needs ${plural(alien.recharge, 'more arrow')}.`
    : `${name} is ready.`;
}

/** Its name, and the first sentence of its description. `note` follows the name. */
export function gistOf({ name, description }: Definition, note = ''): string {
  return `${name}${note}: ${description.split(/(?<=\.) /)[0]}`;
}

/** Its state in a word or three. */
export function powerStatus({ alien, armed }: Position): string {
  if (armed) return 'armed';
  return alien.recharge > 0 ? `in ${plural(alien.recharge, 'arrow')}` : 'ready';
}
