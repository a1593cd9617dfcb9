import { rulesFingerprint } from '../../source/modes/campaign/challenge.ts';

/** Battles from the life that each left. Each took three turns. */
export const battlesWith = (...lives) => lives.map((life) => ({ life, turns: 3 }));

/** A challenge under today's rules, from a friend who fell in battle 3. */
export function challengeWith(changes = {}) {
  return {
    fingerprint: rulesFingerprint(),
    alien: 0,
    rank: 1,
    modifiers: [],
    seedNumber: 7,
    score: 500,
    isAssisted: false,
    battles: battlesWith(80, 40, 0),
    ...changes,
  };
}
