import { countIn, familyOf } from '../source/content/upgrades/index.ts';
import type { Family } from '../source/content/upgrades/upgrade.ts';
import type { EventSnapshot } from '../source/engine/events.ts';
import { outcomeOf } from '../source/engine/position.ts';
import { Random } from '../source/engine/random.ts';
import { actionsOf } from '../source/modes/actions.ts';
import { apply, applyAll } from '../source/modes/apply.ts';
import { dealBattle } from '../source/modes/campaign/battle.ts';
import { maxLifeOf } from '../source/modes/campaign/build.ts';
import { drawDoors } from '../source/modes/campaign/doors.ts';
import { ELITE } from '../source/modes/campaign/encounters.ts';
import { lifeAfterBattle, type Run, runOutcome } from '../source/modes/campaign/run.ts';
import { battleHint } from '../source/modes/hint.ts';
import type { Match } from '../source/modes/modes.ts';
import type { PlayedMove } from '../source/modes/review.ts';
import { type Bot, learnerBot, planningBot, randomBot } from '../source/solver/bots.ts';

/** Random moves, a beginner, or the most switches that the bot makes in a turn. */
export type Skill = 'random' | 'learner' | number;

export function botOf(skill: Skill, seed: string): Bot {
  if (skill === 'learner') return learnerBot;
  return skill === 'random' ? randomBot(Random.fromSeed(`bot/${seed}`)) : planningBot(skill);
}

/** Does what the hint says. */
export const hintBot: Bot = (position) => {
  const { switches, aim, direction = 'up' } = battleHint(position);
  return { switches, aim, direction };
};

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

/** Each move that a bot makes until a board is decided. */
export function movesOfBoard(start: Match, bot: Bot): PlayedMove[] {
  const moves: PlayedMove[] = [];
  for (let match = start; !outcomeOf(match.game.position); ) {
    const { direction, ...plan } = bot(match.game.position);
    match = applyAll(match, actionsOf(plan));
    moves.push({ match, direction });
    match = apply(match, { type: 'move', direction }).match;
  }
  return moves;
}

/** How a bot chooses between battles. */
export type DoorPolicy = (run: Run, random: Random) => number;

export const anyDoor: DoorPolicy = ({ doors }, random) => random.between(0, doors.length - 1);

/** Picks a door with an upgrade of `family`, by default the family that the run has most of. */
export function byFamily(family?: Family): DoorPolicy {
  return (run, random) => {
    const worths = run.doors.map(({ upgrade }) =>
      upgrade
        ? countIn(familyOf(upgrade), run.upgrades) + (familyOf(upgrade) === family ? 100 : 0)
        : -1,
    );
    return random.pick([...worths.keys()].filter((index) => worths[index] === Math.max(...worths)));
  };
}

/** Takes an elite's door when `wants` says so, and else any other. */
export function elites(wants: (run: Run) => boolean): DoorPolicy {
  return (run, random) => {
    const suited = [...run.doors.keys()].filter(
      (index) => (run.doors[index]?.encounter === ELITE) === wants(run),
    );
    return suited.length > 0 ? random.pick(suited) : anyDoor(run, random);
  };
}

/** Below this share of its life, a bot rests. */
const WEARY = 0.3;

/** Sees the run after each move, with the move's steps and the run as it set off. */
export type Watcher = (run: Run, steps: readonly EventSnapshot[], before: Run) => void;

export function playRun(start: Run, bot: Bot, policy = anyDoor, watch?: Watcher): Run {
  const random = Random.fromSeed(`picks/${start.seed}`);
  let run = start;
  while (!runOutcome(run)) {
    if (run.doors.length > 0) {
      const isWeary = lifeAfterBattle(run) < run.game.position.alien.maxLife * WEARY;
      run = apply(
        run,
        isWeary ? { type: 'rest' } : { type: 'pick-door', door: policy(run, random) },
      ).match;
    }
    const { direction, ...plan } = bot(run.game.position);
    const planned = applyAll(run, actionsOf(plan));
    const { match, steps } = apply(planned, { type: 'move', direction });
    watch?.(match, steps, planned);
    run = match;
  }
  return run;
}

/** Skips a run ahead to a battle, without playing the ones before it. */
export function runAtBattle(start: Run, battle: number, life = Infinity): Run {
  const random = Random.fromSeed(`path/${start.seed}`);
  let { path } = start;
  while (path.length < battle) {
    // Upgrades do not change where the doors lead, and a full build makes them slow to draw.
    const { planet, encounter } = random.pick(drawDoors({ ...start, upgrades: [], path }));
    path = [...path, { planet, encounter }];
  }
  const run = { ...start, path };
  return { ...run, game: dealBattle(run, Math.min(life, maxLifeOf(run))) };
}
