import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Things to draw from, each with its weight. */
export type Weights<T> = readonly (readonly [T, number])[];

/** A seeded generator: the same seed or state always gives the same draws. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state);
  }

  static fromSeed(seed: string): Random {
    return new Random([1, 2, 3, 4].map((lane) => hash(`${lane}:${seed}`)));
  }

  /** Four signed 32-bit numbers. */
  get state(): readonly number[] {
    return this.generator.getState();
  }

  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  pick<T>(options: readonly T[]): T {
    return options[this.between(0, options.length - 1)] as T;
  }

  weighted<T>(weights: Weights<T>): T {
    let ticket = this.between(
      1,
      weights.reduce((sum, [, weight]) => sum + weight, 0),
    );
    for (const [option, weight] of weights) {
      ticket -= weight;
      if (ticket <= 0) return option;
    }
    throw new Error('There is nothing to draw from.');
  }

  /** Up to `count` of the options, none twice, in random order. */
  sample<T>(options: readonly T[], count: number): T[] {
    const left = [...options];
    const taken: T[] = [];
    while (taken.length < count && left.length > 0) {
      taken.push(...left.splice(this.between(0, left.length - 1), 1));
    }
    return taken;
  }
}

/** FNV-1a with a final mix, so that seeds one letter apart start far apart. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
