import type { Direction } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import { withPlan } from '../engine/switches.ts';
import { type Forecast, forecast } from '../solver/forecast.ts';
import type { Plan } from '../solver/search.ts';
import { apply } from './apply.ts';
import { searchTurn } from './hint.ts';
import type { Match } from './modes.ts';
import { lifeIn } from './puzzle/lines.ts';

// Finds the turns of a battle that had a much better line. It compares forecasts, to ignore luck.

/** A move, with the match just before it, when the switches had already been made. */
export interface PlayedMove {
  readonly match: Match;
  readonly direction: Direction;
}

/** A turn that could have gone much better. */
export interface MissedChance {
  readonly type: 'win' | 'defeat' | 'wound' | 'blow';
  /** The match as the turn began. */
  readonly match: Match;
  /** The position with the switches that were made, and what the move promised there. */
  readonly playedFrom: Position;
  readonly played: Forecast;
  readonly better: Plan;
  /** For a wound or a blow, a second try must lose at most `maxLoss` and deal at least `minDamage`. */
  readonly maxLoss: number;
  readonly minDamage: number;
  /** The higher the weight, the more the chance is worth showing. */
  readonly weight: number;
}

const MAX_CHANCES = 3;
/** Of a longer battle, only the end is reviewed. */
export const MAX_REVIEWED_TURNS = 30;
/** The whole review may search as much as this many hints. */
const HINTS_OF_WORK = 8;
/** A wound is heavy if this much of it was needless: in life, and as a share of a full life. */
const HEAVY = { life: 12, share: 0.1 };
/** A blow is worth a lesson if it deals this much more: in life, and as a share of all the zombies'. */
const STRONG = { damage: 60, share: 0.25 };

/** The weightiest chances, in the order of play. Each type gets a place before any gets a second. */
export function missedChances(moves: readonly PlayedMove[]): MissedChance[] {
  const share = Math.min(1, HINTS_OF_WORK / moves.length);
  const all = moves.flatMap((move) => chanceIn(move, share) ?? []);
  const ranked = all.toSorted((a, b) => b.weight - a.weight);
  const firsts = ranked.filter(
    (chance) => chance === ranked.find(({ type }) => type === chance.type),
  );
  const kept = [...new Set([...firsts, ...ranked])].slice(0, MAX_CHANCES);
  return all.filter((chance) => kept.includes(chance));
}

function chanceIn(move: PlayedMove, share: number): MissedChance | undefined {
  const played = forecastOf(move);
  if (played.wins === 'surely' || !played.isComplete) return undefined;
  const { match } = apply(move.match, { type: 'restart' });
  const { position } = match.game;
  const { plan, isSureWin } = searchTurn(position, share);
  const best = forecast(withPlan(position, plan), plan.direction);
  const chance = {
    match,
    playedFrom: move.match.game.position,
    played,
    better: plan,
    maxLoss: best.wounds.max,
    minDamage: Math.min(played.damage.min, best.damage.min),
  };
  // Prefer wins that take few switches, and those where the played move risked defeat.
  if (isSureWin)
    return {
      ...chance,
      type: 'win',
      weight: 1000 * (played.dies === 'never' ? 1 : 3) - plan.switches.length,
    };
  if (!best.isComplete || best.dies !== 'never') return undefined;
  if (played.dies !== 'never') return { ...chance, type: 'defeat', weight: 2000 };
  const needless = played.wounds.max - best.wounds.max;
  const isHeavy = needless >= Math.max(HEAVY.life, HEAVY.share * position.alien.startLife);
  // The safer plan must still deal damage, since merely running away teaches nothing.
  if (isHeavy && best.damage.min >= played.damage.min / 2)
    return { ...chance, type: 'wound', weight: Math.min(needless, 500) };
  const more = best.damage.min - played.damage.max;
  const isStrong =
    needless >= 0 && more >= Math.max(STRONG.damage, STRONG.share * lifeIn(position));
  return isStrong
    ? {
        ...chance,
        type: 'blow',
        maxLoss: played.wounds.max,
        minDamage: best.damage.min,
        weight: more / lifeIn(position),
      }
    : undefined;
}

/** Whether a move achieves what made the better line better. */
export function takesChance({ type, maxLoss, minDamage }: MissedChance, move: PlayedMove): boolean {
  const seen = forecastOf(move);
  if (!seen.isComplete || seen.dies !== 'never') return false;
  if (seen.wins === 'surely' || type === 'defeat') return true;
  return type !== 'win' && seen.wounds.max <= maxLoss && seen.damage.min >= minDamage;
}

function forecastOf({ match, direction }: PlayedMove): Forecast {
  return forecast(match.game.position, direction);
}
