import type { Run } from './run.ts';
import { lifeWithHealth } from './score.ts';

export const RESULT_FIELDS = ['battle', 'turns', 'life', 'wounds', 'switches', 'score'] as const;

/**
 * How a battle ended. `life` is the percentage that the Alien had left, which is 0 only for a defeat,
 * and `score` is the run's so far.
 */
export type BattleResult = Readonly<Record<(typeof RESULT_FIELDS)[number], number>>;

/** The result of the battle that a move has just decided. `before` is the run before that move. */
export function resultOf(
  { path, results, tally, game }: Run,
  before: Run,
  score: number,
): BattleResult {
  const { alien } = game.position;
  const earlier = (field: keyof BattleResult): number =>
    results.reduce((sum, result) => sum + result[field], 0);
  return {
    battle: path.length,
    // A battle may end after the zombies' phase, when the next turn already has its number.
    turns: before.game.position.turnNumber,
    life: alien.life > 0 ? Math.ceil((100 * lifeWithHealth(game.position)) / alien.maxLife) : 0,
    wounds: Math.max(0, tally.wounds - earlier('wounds')),
    switches: Math.max(0, tally.switches - earlier('switches')),
    score,
  };
}
