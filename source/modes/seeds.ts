import type { Random } from '../engine/random.ts';

export const MAX_SEED_LENGTH = 1000;

const WORDS =
  `amber aspen basil birch cedar comet coral delta ember fable fjord flint frost hazel indigo
  jade juniper kelp lemon lunar maple mango meteor mint nebula nova olive onyx orbit otter pearl pepper
  plum quartz radar raven rocket sage solar spruce tango thyme topaz tulip velvet violet willow zinc`.split(
    /\s+/,
  );

/** A seed that is short enough to read out, such as "maple-42". */
export function shortSeed(random: Random): string {
  return `${random.pick(WORDS)}-${random.between(10, 999)}`;
}

/** Ten letters and digits. */
export function randomId(random: Random): string {
  return Array.from({ length: 10 }, () => random.between(0, 35).toString(36)).join('');
}
