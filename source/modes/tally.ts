import type { EventSnapshot } from '../engine/events.ts';
import type { Position } from '../engine/position.ts';

/** The totals and the best moves of a game, before its first move. */
export const EMPTY_TALLY = {
  moves: 0,
  switches: 0,
  hints: 0,
  damage: 0,
  wounds: 0,
  defeats: 0,
  /** The hardest ram, the most arrows and the most defeats in any one move. */
  ram: 0,
  chain: 0,
  sweep: 0,
};

export type Tally = Readonly<typeof EMPTY_TALLY>;

export function tallyMove(tally: Tally, before: Position, steps: readonly EventSnapshot[]): Tally {
  const events = steps.map(({ event }) => event);
  const hits = events.filter((event) => event.type === 'hit');
  const rams = hits.filter(({ cause }) => !cause);
  const arrows = events.filter((event) => event.type === 'take' && event.object.points);
  const defeats = events.filter((event) => event.type === 'defeat').length;
  return {
    moves: tally.moves + 1,
    switches: tally.switches + before.switched.length,
    hints: tally.hints,
    damage: tally.damage + totalDamage(hits),
    wounds: tally.wounds + totalDamage(events.filter((event) => event.type === 'wound')),
    defeats: tally.defeats + defeats,
    ram: Math.max(tally.ram, ...rams.map(({ force }) => force)),
    chain: Math.max(tally.chain, arrows.length),
    sweep: Math.max(tally.sweep, defeats),
  };
}

function totalDamage(blows: readonly { damage: number }[]): number {
  return blows.reduce((sum, { damage }) => sum + damage, 0);
}
