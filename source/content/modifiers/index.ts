import {
  FENCE,
  HUNGER,
  LANDSLIDE,
  RAGE,
  SATCHEL,
  SCALES,
  SWARM,
  TOLL,
  WHIRLWIND,
} from './cruel.ts';
import { AMBUSH, ENCORE, GLOBE, HEIRLOOM, MINEFIELD, SNOWBALL, TINDER } from './kind.ts';
import type { Modifier } from './modifier.ts';

/** A challenge's code names a modifier by its place here, so a new one goes at the end. */
export const MODIFIERS: readonly Modifier[] = [
  SNOWBALL,
  TINDER,
  ENCORE,
  GLOBE,
  MINEFIELD,
  HEIRLOOM,
  AMBUSH,
  WHIRLWIND,
  LANDSLIDE,
  TOLL,
  FENCE,
  SCALES,
  HUNGER,
  SATCHEL,
  SWARM,
  RAGE,
];

/** Each once, and in one fixed order, so that the same choice always gives the same run. */
export function sortedModifiers(modifiers: readonly Modifier[]): Modifier[] {
  return MODIFIERS.filter((modifier) => modifiers.includes(modifier));
}

export function totalOf(
  modifiers: readonly Modifier[],
  amount: 'gifts' | 'recharge' | 'extraZombies',
): number {
  return modifiers.reduce((sum, modifier) => sum + (modifier[amount] ?? 0), 0);
}
