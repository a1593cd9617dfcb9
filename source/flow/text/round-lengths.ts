/**
 * The wordings of a round's summary, from the longest to the shortest:
 * - `full` gives each zombie a sentence, and `grouped` joins those that did the same.
 * - `terse` drops small words, and counts the zombies of a group instead of naming them.
 * - `bare` tells only the worst that the zombies did.
 * - `least` tells only of the harm done.
 */
export const LENGTHS = ['full', 'grouped', 'terse', 'bare', 'least'] as const;

export type Length = (typeof LENGTHS)[number];

export const isTerse = (length: Length): boolean => length !== 'full' && length !== 'grouped';
