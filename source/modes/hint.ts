import type { Direction } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import { hasEnergyLimit, type Switch, switchesTowards, unswitched } from '../engine/switches.ts';
import { findBestPlan } from '../solver/best-plan.ts';

/** What to do next, and why. */
export interface Hint {
  readonly switches: readonly Switch[];
  /** A puzzle's hint may stop short of one. */
  readonly direction?: Direction;
  readonly reason: /** With so many switches in all. */
    | { readonly type: 'sure-win'; readonly switches: number }
    /** If the search ran out of work, it had tried every plan of `cutShortAt` switches. */
    | { readonly type: 'best-found'; readonly cutShortAt: number | undefined }
    /** One step towards a puzzle's solution. */
    | { readonly type: 'stray-switch' | 'next-switch' | 'ready' };
}

/** Where switches are free, a hint looks this many ahead. */
const FREE_SWITCHES = 4;
/** In events. Traits make each one dearer, and where there is energy there are traits. */
const HINT_WORK = { free: 600_000, paid: 120_000 };

/** The best plan for a turn of battle. */
export function battleHint(position: Position): Hint {
  // Energy that was spent this turn may be better spent elsewhere.
  const startsOver = hasEnergyLimit(position);
  const best = findBestPlan(startsOver ? unswitched(position) : position, {
    switches: startsOver ? Infinity : FREE_SWITCHES,
    work: HINT_WORK[startsOver ? 'paid' : 'free'],
  });
  const { switches, direction } = best.plan;
  const { stray, missing } = switchesTowards(position, switches);
  return {
    switches: startsOver ? [...stray, ...missing] : missing,
    direction,
    reason: best.isSureWin
      ? { type: 'sure-win', switches: switches.length }
      : { type: 'best-found', cutShortAt: best.isCutShort ? best.depth : undefined },
  };
}
