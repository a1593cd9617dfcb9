import type { Tally } from '../tally.ts';

/** What must be done in a run to play as an alien. */
export interface Unlock {
  readonly description: string;
  isDone(tally: Tally): boolean;
}

/** The unlock for each alien's id. An alien that is not listed is open from the start. */
export const UNLOCKS: Readonly<Record<string, Unlock>> = {
  brak: { description: 'Defeat three zombies in one move.', isDone: ({ sweep }) => sweep >= 3 },
  nyx: { description: 'Pass over eleven arrows in one move.', isDone: ({ chain }) => chain >= 11 },
  oda: { description: 'Ram a zombie for 500 or more.', isDone: ({ ram }) => ram >= 500 },
  ulu: { description: 'Defeat 30 zombies in one run.', isDone: ({ defeats }) => defeats >= 30 },
  fen: { description: 'Pass over fifteen arrows in one move.', isDone: ({ chain }) => chain >= 15 },
};

/** The ids of the aliens that a run has unlocked. */
export function aliensUnlockedBy(tally: Tally): string[] {
  return Object.keys(UNLOCKS).filter((id) => UNLOCKS[id]?.isDone(tally));
}
