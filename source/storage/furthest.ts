// How far each unfinished game has been played, in any copy of it. A save alone cannot tell.

import * as v from 'valibot';
import { unswitched } from '../engine/switches.ts';
import { type Match, modeOf } from '../modes/modes.ts';
import { checksumOf } from './bits.ts';
import { writeBoardFile } from './board-file/write.ts';
import type { JsonFormat, JsonStore } from './json-store.ts';

const progress = v.looseObject({
  hints: v.number(),
  /** The moves made and the doors taken. Only a run has them. */
  steps: v.optional(v.number()),
  /** Whether some copy has been played on from an earlier point. */
  hasGoneBack: v.boolean(),
  /** The fingerprint of the furthest copy that never went back. It is dropped when one that did gets further. */
  honestCopy: v.optional(v.string()),
});

const schema = v.looseObject({
  /** By the game's id. */
  games: v.optional(v.record(v.string(), progress), () => ({})),
});

type Progress = v.InferOutput<typeof progress>;
type Games = v.InferOutput<typeof schema>;

export const FURTHEST: JsonFormat<Games> = { version: 1, schema };

export class Furthest {
  private readonly store: JsonStore<Games>;
  /** How far the game in play was when it was last seen. Most actions leave that as it is. */
  private lastSeen = '';

  constructor(store: JsonStore<Games>) {
    this.store = store;
  }

  /** Returns a match that is being opened with every hint of its game, and marked if it has gone back. */
  open(match: Match): Match {
    const furthest = this.progressOfGame(match);
    // A save does not say whether it has gone back. So once any copy has, only `honestCopy` is trusted.
    const isOtherCopy = furthest?.hasGoneBack && furthest.honestCopy !== fingerprintOf(match);
    const start = this.withOtherCopiesCounted(
      isOtherCopy ? { ...match, hasGoneBack: true } : match,
    );
    this.lastSeen = keyOf(start);
    return start;
  }

  /** The match with every hint that any copy has had, and marked if another copy has got further. */
  withOtherCopiesCounted(match: Match): Match {
    const furthest = this.progressOfGame(match);
    if (!furthest) return match;
    return {
      ...match,
      tally: { ...match.tally, hints: Math.max(match.tally.hints, furthest.hints) },
      hasGoneBack: match.hasGoneBack || this.isOvertaken(match) || hasNoHonestCopy(furthest),
    };
  }

  /** Whether this is a run of which another copy has had more steps or hints. */
  isOvertaken(match: Match): boolean {
    const furthest = this.progressOfGame(match);
    return furthest !== undefined && isBehind(progressOf(match), furthest);
  }

  /** Call this only once the match is on disk, or a crash would make its own autosave look like a step back. */
  recordProgress(match: Match): void {
    const { id } = match;
    if (!id || !isTracked(match) || keyOf(match) === this.lastSeen) return;
    this.lastSeen = keyOf(match);
    const own = progressOf(match);
    if (own.steps !== undefined && !own.hasGoneBack) own.honestCopy = fingerprintOf(match);
    this.store.update(({ games }) => {
      games[id] = merged(games[id] ?? own, own);
    });
  }

  /** The game has ended, and from now on the records know it. */
  forget(match: Match): void {
    if (this.progressOfGame(match))
      this.store.update(({ games }) => delete games[match.id as string]);
  }

  flush(): boolean {
    return this.store.flush();
  }

  private progressOfGame(match: Match): Progress | undefined {
    const { games } = this.store.read();
    return match.id && isTracked(match) && Object.hasOwn(games, match.id)
      ? games[match.id]
      : undefined;
  }
}

/** Every game from one typed board has the same id, and none of them is ranked. */
function isTracked({ isTyped, isPractice }: Match): boolean {
  return !isTyped && !isPractice;
}

function progressOf(match: Match): Progress {
  const battle = modeOf(match).battle?.(match);
  return {
    hints: match.tally.hints,
    steps: battle === undefined ? undefined : match.tally.moves + battle - 1,
    hasGoneBack: match.hasGoneBack === true,
  };
}

function keyOf(match: Match): string {
  const { hints, steps } = progressOf(match);
  return `${match.id} ${hints} ${steps}`;
}

/** Switches are left out, since they can be taken back anyway. */
function fingerprintOf(match: Match): string {
  const game = { ...match.game, position: unswitched(match.game.position) };
  return checksumOf(writeBoardFile({ ...match, game }), 6);
}

/** Only a run can be behind. */
function isBehind(one: Progress, other: Progress): boolean {
  if (one.steps === undefined || other.steps === undefined) return false;
  return one.steps < other.steps || one.hints < other.hints;
}

function hasNoHonestCopy({ hasGoneBack, honestCopy }: Progress): boolean {
  return hasGoneBack && honestCopy === undefined;
}

function merged(furthest: Progress, own: Progress): Progress {
  // Once a copy that has gone back gets further, it has shown what lies ahead of the honest one.
  const takesTheLead = isBehind(furthest, own) && !hasNoHonestCopy(furthest);
  return {
    ...furthest,
    hints: Math.max(own.hints, furthest.hints),
    steps: own.steps === undefined ? undefined : Math.max(own.steps, furthest.steps ?? 0),
    hasGoneBack: own.hasGoneBack || furthest.hasGoneBack,
    honestCopy: takesTheLead ? own.honestCopy : furthest.honestCopy,
  };
}
