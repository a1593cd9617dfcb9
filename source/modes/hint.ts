import type { Aim } from '../engine/definitions.ts';
import type { Direction } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import { hasEnergyLimit, type Switch, switchesTowards, unswitched } from '../engine/switches.ts';
import { type BestPlan, findBestPlan } from '../solver/best-plan.ts';

/** What to do next, and why. */
export interface Hint {
  readonly switches: readonly Switch[];
  /** Where to aim the power. If the plan has no use for one that is armed, it `disarms` it. */
  readonly aim?: Aim;
  readonly disarms?: boolean;
  /** A puzzle's hint may give only a switch, and no direction. */
  readonly direction?: Direction;
  readonly reason: /** With so many switches in all. */
    | { readonly type: 'sure-win'; readonly switches: number }
    /** If the search ran out of work, it had tried every plan of `cutShortAt` switches. */
    | { readonly type: 'best-found'; readonly cutShortAt: number | undefined }
    /** One step towards a puzzle's solution. */
    | { readonly type: 'stray-switch' | 'next-switch' | 'ready' };
}

/** Where switches are free, a hint tries plans with up to this many. */
const FREE_SWITCHES = 4;
/** The events that a hint may simulate. Modes with energy get fewer, as their traits are slow. */
const HINT_WORK = { free: 600_000, paid: 120_000 };

/** The search behind a hint, with all of its usual work or a share of it. */
export function searchTurn(position: Position, share = 1): BestPlan {
  const isPaid = hasEnergyLimit(position);
  return findBestPlan(position, {
    switches: isPaid ? Infinity : FREE_SWITCHES,
    work: share * HINT_WORK[isPaid ? 'paid' : 'free'],
  });
}

/** The best plan for a turn of battle. */
export function battleHint(position: Position): Hint {
  // Energy that was spent this turn may be better spent elsewhere.
  const startsOver = hasEnergyLimit(position);
  const best = searchTurn(startsOver ? unswitched(position) : position);
  const { switches, direction, aim } = best.plan;
  const { stray, missing } = switchesTowards(position, switches);
  return {
    switches: startsOver ? [...stray, ...missing] : missing,
    ...(aim ? { aim } : position.armed && { disarms: true }),
    direction,
    reason: best.isSureWin
      ? { type: 'sure-win', switches: switches.length }
      : { type: 'best-found', cutShortAt: best.isCutShort ? best.depth : undefined },
  };
}
