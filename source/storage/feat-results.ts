// How feats enter the records, and how they open the aliens.

import { ALIEN_KINDS, type AlienKind } from '../content/aliens.ts';
import type { Feat } from '../modes/campaign/feats/feat.ts';
import { FEATS, FEATS_TO_OPEN } from '../modes/campaign/feats/index.ts';
import { isAssisted, type Run, runKindOf } from '../modes/campaign/run.ts';
import type { Profile } from './profile.ts';
import type { Records } from './records.ts';
import { isCounted } from './results.ts';
import { isLaterAttempt } from './run-results.ts';

/** What a move has brought that the player did not have before. */
export interface FeatNews {
  readonly feats: readonly Feat[];
  readonly aliens: readonly AlienKind[];
}

/** The daily run has a kind modifier too, but the player did not choose it. */
export function earnsFeats(records: Records, run: Run): boolean {
  const isEased = runKindOf(run) !== 'daily' && run.modifiers.some(({ isKind }) => isKind);
  return (
    !run.isTyped &&
    !run.isPractice &&
    !isEased &&
    !isAssisted(run) &&
    !isCounted(records, run) &&
    !isLaterAttempt(records, run)
  );
}

/** Enters the feats that the latest move of a run has done, and opens the aliens that are then due. */
export function recordFeats(
  records: Records,
  run: Run,
  feats: readonly Feat[],
  date: string,
): void {
  for (const { id } of feats) {
    if (records.feats[id]) continue;
    const count = featsEarned(records).length + 1;
    const opened = closedAliens(records)
      .filter((alienKind) => featsToOpen(alienKind) <= count)
      .map((alienKind) => alienKind.id);
    records.heroes.push(...opened);
    records.feats[id] = {
      date,
      game: gameOf(run),
      move: run.tally.moves,
      ...(opened.length > 0 && { opened }),
    };
  }
}

export function newsOfLatestMove(profile: Profile, run: Run): FeatNews {
  const records = profile.records.read();
  // A copy of the game that has gone back, or is practice, may pass the same move number again.
  const isCopy = run.isPractice || isAssisted(run);
  const feats = FEATS.filter(({ id }) => {
    const earned = records.feats[id];
    return !isCopy && earned?.game === gameOf(run) && earned.move === run.tally.moves;
  });
  const opened = feats.flatMap(({ id }) => records.feats[id]?.opened ?? []);
  // Where nothing is stored, every alien was open from the start.
  const aliens = ALIEN_KINDS.filter(({ id }) => profile.isPersistent && opened.includes(id));
  return { feats, aliens };
}

export function featsEarned(records: Records): Feat[] {
  return FEATS.filter(({ id }) => records.feats[id]);
}

export function featsToOpen({ id }: AlienKind): number {
  return FEATS_TO_OPEN[id] ?? 0;
}

/** The aliens that the records have not opened, the nearest first. */
export function closedAliens({ heroes }: Records): AlienKind[] {
  const open = heroes.map((stored) => stored.toLowerCase());
  return ALIEN_KINDS.filter((kind) => featsToOpen(kind) > 0 && !open.includes(kind.id)).sort(
    (a, b) => featsToOpen(a) - featsToOpen(b),
  );
}

/** A game that is not stored, as in a pipe, has no id. */
function gameOf({ id, seed }: Run): string {
  return id ?? seed;
}
