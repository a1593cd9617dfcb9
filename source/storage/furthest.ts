// How far each unfinished game has been played, in any copy of it. A save alone cannot tell.

import * as v from 'valibot';
import { type Match, modeOf } from '../modes/modes.ts';
import type { JsonFormat, JsonStore } from './json-store.ts';

const reach = v.looseObject({
  hints: v.number(),
  /** Moves and doors, in a mode that has several battles. */
  turns: v.number(),
  hasGoneBack: v.boolean(),
});

const schema = v.looseObject({
  /** By the game's id. */
  games: v.optional(v.record(v.string(), reach), () => ({})),
});

type Reach = v.InferOutput<typeof reach>;
type Games = v.InferOutput<typeof schema>;

export const FURTHEST: JsonFormat<Games> = { version: 1, schema };

export class Furthest {
  private readonly store: JsonStore<Games>;
  /** The reach of the game in play, as it was last seen. Most actions leave it as it is. */
  private lastSeen = '';

  constructor(store: JsonStore<Games>) {
    this.store = store;
  }

  /** A match is taken up. Returns it as `reckoned` does. */
  begin(match: Match): Match {
    const start = this.reckoned(match);
    this.lastSeen = keyOf(start);
    return start;
  }

  /** The match with every hint that its game has had, and marked if it is a run that has gone back. */
  reckoned(match: Match): Match {
    const known = this.reachOn(match);
    return known ? withReach(match, known) : match;
  }

  /** Call this only once the match is on disk, or a crash would make its own autosave look like a step back. */
  note(match: Match): void {
    const { id } = match;
    if (!id || !isTracked(match) || keyOf(match) === this.lastSeen) return;
    this.lastSeen = keyOf(match);
    const { hints, turns, hasGoneBack } = reachOf(match);
    this.store.update(({ games }) => {
      const known = games[id];
      games[id] = {
        ...known,
        hints: Math.max(hints, known?.hints ?? 0),
        turns: Math.max(turns, known?.turns ?? 0),
        hasGoneBack: hasGoneBack || known?.hasGoneBack === true,
      };
    });
  }

  /** The game has ended, and from now on the records know it. */
  forget(match: Match): void {
    if (this.reachOn(match)) this.store.update(({ games }) => delete games[match.id as string]);
  }

  flush(): boolean {
    return this.store.flush();
  }

  private reachOn(match: Match): Reach | undefined {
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

function reachOf(match: Match): Reach {
  const battle = modeOf(match).battle?.(match);
  return {
    hints: match.tally.hints,
    turns: battle ? match.tally.moves + battle : 0,
    hasGoneBack: match.hasGoneBack === true,
  };
}

function keyOf(match: Match): string {
  const { hints, turns } = reachOf(match);
  return `${match.id} ${hints} ${turns}`;
}

function withReach(match: Match, known: Reach): Match {
  const own = reachOf(match);
  const isBehind = own.turns > 0 && (own.turns < known.turns || own.hints < known.hints);
  return {
    ...match,
    tally: { ...match.tally, hints: Math.max(own.hints, known.hints) },
    hasGoneBack: own.hasGoneBack || known.hasGoneBack || isBehind,
  };
}
