import { hash, Random } from '../../engine/random.ts';

/** A run's boards follow from a number below this, so that a challenge's code can hold any seed. */
export const SEED_NUMBERS = 100_000_000;

/** A seed that is a number below `SEED_NUMBERS` is used as it is. Any other is hashed to one. */
export function seedNumberOf(seed: string): number {
  const isNumber = /^(0|[1-9]\d*)$/.test(seed) && Number(seed) < SEED_NUMBERS;
  return isNumber ? Number(seed) : (hash(seed) >>> 0) % SEED_NUMBERS;
}

/** Each purpose has a generator of its own, so how a battle is played changes nothing after it. */
export function luckFor(seed: string, purpose: string): Random {
  return Random.fromSeed(`${seedNumberOf(seed)}/${purpose}`);
}
