import { outcomeOf } from '../source/engine/position.ts';
import { Random } from '../source/engine/random.ts';
import { actionsOf } from '../source/modes/actions.ts';
import { apply, applyAll } from '../source/modes/apply.ts';
import { type Run, runOutcome, upgradesOffered } from '../source/modes/campaign/run.ts';
import type { Match } from '../source/modes/modes.ts';
import { type Bot, planningBot, randomBot } from '../source/solver/bots.ts';

/** Random moves, or the most switches that the bot makes in a turn. */
export type Skill = 'random' | number;

export function botOf(skill: Skill, seed: string): Bot {
  return skill === 'random' ? randomBot(Random.fromSeed(`bot/${seed}`)) : planningBot(skill);
}

export function playBotTurn<M extends Match>(match: M, bot: Bot): M {
  return applyAll(match, actionsOf(bot(match.game.position)));
}

/** Plays one board until it is decided, or gives up after `maxTurns`. */
export function playBoard<M extends Match>(start: M, bot: Bot, maxTurns = 500): M {
  let match = start;
  for (let turn = 0; turn < maxTurns && !outcomeOf(match.game.position); turn++) {
    match = playBotTurn(match, bot);
  }
  return match;
}

/** Plays a whole run, picking upgrades at random. */
export function playRun(start: Run, bot: Bot): { run: Run; battleTurns: number[] } {
  const random = Random.fromSeed(`picks/${start.seed}`);
  const battleTurns: number[] = [];
  let run = start;
  for (;;) {
    run = playBoard(run, bot);
    battleTurns.push(run.game.position.turnNumber);
    if (runOutcome(run)) return { run, battleTurns };
    run = apply(run, { type: 'pick-upgrade', upgrade: random.pick(upgradesOffered(run)).id }).match;
  }
}
