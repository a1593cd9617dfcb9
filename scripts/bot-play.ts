import { Chance } from '../source/engine/chance.ts';
import { outcomeOf } from '../source/engine/position.ts';
import { switchArrows } from '../source/engine/switches.ts';
import { nextBattle, offerOf, type Run, runOutcome } from '../source/modes/campaign/run.ts';
import { type BaseMatch, move, withPosition } from '../source/modes/match.ts';
import { type Bot, planningBot, randomBot } from '../source/solver/bots.ts';

/** Random moves, or the most switches that the bot makes in a turn. */
export type Skill = 'random' | number;

export function botOf(skill: Skill, seed: string): Bot {
  return skill === 'random' ? randomBot(Chance.fromSeed(`bot/${seed}`)) : planningBot(skill);
}

export function playBotTurn<M extends BaseMatch>(match: M, bot: Bot): M {
  const { position } = match.game;
  const { switches, direction } = bot(position);
  return move(withPosition(match, switchArrows(position, switches)), direction).match;
}

/** Plays one board until it is decided, or gives up after `mostTurns`. */
export function playBoard<M extends BaseMatch>(start: M, bot: Bot, mostTurns = 500): M {
  let match = start;
  for (let turn = 0; turn < mostTurns && !outcomeOf(match.game.position); turn++) {
    match = playBotTurn(match, bot);
  }
  return match;
}

/** Plays a whole run, picking upgrades at random. */
export function playRun(start: Run, bot: Bot): { run: Run; battleTurns: number[] } {
  const chance = Chance.fromSeed(`picks/${start.seed}`);
  const battleTurns: number[] = [];
  let run = start;
  for (;;) {
    run = playBoard(run, bot);
    battleTurns.push(run.game.position.turnNumber);
    if (runOutcome(run)) return { run, battleTurns };
    run = nextBattle(run, chance.pick(offerOf(run)));
  }
}
