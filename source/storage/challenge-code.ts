// A challenge in one word. docs/challenges.md describes the format, which must never change.

import { type Challenge, FINGERPRINTS } from '../modes/campaign/challenge.ts';
import { SEED_NUMBERS } from '../modes/campaign/luck.ts';
import { isComplete, MOST_TURNS } from '../modes/campaign/rival.ts';
import { lettersOfNumber, numberOfLetters } from './bits.ts';
import { badCode, bodyOf, CHALLENGE_CODE, sealed } from './codes.ts';

/** How many values each field can take. There is room for more aliens, ranks and modifiers. */
export const SIZES = {
  fingerprint: FINGERPRINTS,
  alien: 12,
  rank: 10,
  modifiers: 2 ** 20,
  seedNumber: SEED_NUMBERS,
  score: 30_000,
  assisted: 2,
  battles: 12,
  life: 101,
  turns: MOST_TURNS,
};

type Field = keyof typeof SIZES;

const BODY_LENGTH = 44;

export function writeChallengeCode(challenge: Challenge): string {
  const { battles } = challenge;
  // The fields are the digits of one large number, each in a base of its own, the lowest first.
  let [number, weight] = [0n, 1n];
  const put = (field: Field, value: number): void => {
    number += weight * BigInt(Math.max(0, Math.min(value, SIZES[field] - 1)));
    weight *= BigInt(SIZES[field]);
  };
  put('fingerprint', challenge.fingerprint);
  put('alien', challenge.alien);
  put('rank', challenge.rank - 1);
  put('modifiers', bitsOf(challenge.modifiers));
  put('seedNumber', challenge.seedNumber);
  put('score', challenge.score);
  put('assisted', Number(challenge.isAssisted));
  put('battles', battles.length - 1);
  for (let index = 0; index < SIZES.battles; index++) {
    // A short run repeats its battles, as a long row of zeros would be easy to miscount.
    const { life = 0, turns = 1 } = battles[index % battles.length] ?? {};
    put('life', life);
    put('turns', turns - 1);
  }
  return sealed(CHALLENGE_CODE, lettersOfNumber(number, BODY_LENGTH));
}

/** Throws a `CodeError`. */
export function readChallengeCode(typed: string): Challenge {
  const body = bodyOf(CHALLENGE_CODE, typed);
  const noRun = (): never => badCode('it does not hold a run.');
  let number = body.length === BODY_LENGTH ? numberOfLetters(body) : noRun();
  const take = (field: Field): number => {
    const value = number % BigInt(SIZES[field]);
    number /= BigInt(SIZES[field]);
    return Number(value);
  };
  const start = {
    fingerprint: take('fingerprint'),
    alien: take('alien'),
    rank: take('rank') + 1,
    modifiers: placesIn(take('modifiers')),
    seedNumber: take('seedNumber'),
    score: take('score'),
    isAssisted: take('assisted') === 1,
  };
  const count = take('battles') + 1;
  const battles = Array.from({ length: SIZES.battles }, () => ({
    life: take('life'),
    turns: take('turns') + 1,
  })).slice(0, count);
  return number === 0n && isComplete(battles) ? { ...start, battles } : noRun();
}

function bitsOf(places: readonly number[]): number {
  return places.reduce((bits, place) => bits + 2 ** place, 0);
}

function placesIn(bits: number): number[] {
  return [...bits.toString(2)].reverse().flatMap((bit, place) => (bit === '1' ? place : []));
}
