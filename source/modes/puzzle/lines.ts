import type { GameEvent } from '../../engine/events.ts';
import type { Position } from '../../engine/position.ts';
import { announceIntents, outcomeOf } from '../../engine/position.ts';
import { switchArrows } from '../../engine/switches.ts';
import type { Branch } from '../../solver/branches.ts';
import { branchesOfMove, worstCase } from '../../solver/branches.ts';
import type { Budget, Plan, TriedPlan } from '../../solver/search.ts';
import { isSureWin, tryPlans } from '../../solver/search.ts';
import { isLastMove } from './rules.ts';

/** One way to play a puzzle to its end: a plan for each move. */
export interface PuzzleLine {
  readonly plans: readonly Plan[];
  readonly switches: number;
  readonly events: readonly GameEvent[];
  readonly end: Position;
  readonly isWin: boolean;
  /** A pod's tie has had a say in it. */
  readonly hasTie: boolean;
}

/** A first move, and the lines that go on from it. */
interface Sequel {
  readonly opening: PuzzleLine;
  readonly lines: Generator<PuzzleLine>;
  next: IteratorResult<PuzzleLine>;
}

/** In events: what it costs to announce the zombies' turns, and to keep a sequel in memory. */
const SEQUEL_WORK = 200;

/** Every line with up to so many switches, those with fewer first. It ends early when the budget does. */
export function* puzzleLines(
  position: Position,
  maxSwitches: number,
  budget: Budget,
): Generator<PuzzleLine> {
  const openings = tryPlans(position, maxSwitches, budget);
  let sequels: Sequel[] = [];
  let first = openings.next();

  for (let switches = 0; budget.work >= 0 && (!first.done || sequels.length > 0); switches++) {
    for (const sequel of sequels) yield* linesWith(switches, sequel);
    for (; !first.done && first.value.plan.switches.length === switches; first = openings.next()) {
      const opening = lineOf(position, first.value);
      if (endsPuzzle(position, opening)) {
        yield opening;
      } else {
        budget.work -= SEQUEL_WORK;
        const lines = puzzleLines(opening.end, maxSwitches - switches, budget);
        const sequel = { opening, lines, next: lines.next() };
        sequels.push(sequel);
        yield* linesWith(switches, sequel);
      }
    }
    sequels = sequels.filter(({ next }) => !next.done);
  }
}

/** The next lines of a sequel, for as long as they have so many switches in all. */
function* linesWith(switches: number, sequel: Sequel): Generator<PuzzleLine> {
  const { opening, lines } = sequel;
  while (!sequel.next.done && opening.switches + sequel.next.value.switches === switches) {
    yield joined(opening, sequel.next.value);
    sequel.next = lines.next();
  }
}

/** Plays a puzzle to its end, with the plans that `planFor` gives. Where it gives none, the line stops. */
export function playLine(
  position: Position,
  planFor: (position: Position, move: number) => Plan | undefined,
  move = 0,
): PuzzleLine | undefined {
  const plan = planFor(position, move);
  if (!plan) return undefined;
  const branchSet = branchesOfMove(switchArrows(position, plan.switches), plan.direction);
  const opening = lineOf(position, { plan, branchSet });
  const rest = endsPuzzle(position, opening) ? undefined : playLine(opening.end, planFor, move + 1);
  return rest ? joined(opening, rest) : opening;
}

export function winsWith(position: Position, plans: readonly Plan[]): boolean {
  return playLine(position, (_, move) => plans[move])?.isWin === true;
}

export function lifeIn({ zombies }: Position): number {
  return zombies.reduce((sum, { life }) => sum + life, 0);
}

function endsPuzzle(before: Position, { end }: PuzzleLine): boolean {
  return isLastMove(before) || outcomeOf(end) !== undefined;
}

function lineOf(position: Position, { plan, branchSet }: TriedPlan): PuzzleLine {
  const hasTie = branchSet.branches.length > 1;
  const { turn } = (hasTie ? worstCase(branchSet, position.rules) : branchSet)
    .branches[0] as Branch;
  // A foreseen turn announces nothing, for it cannot know what will grow. Here nothing does.
  if (!isLastMove(position)) announceIntents(turn.position);
  return {
    plans: [plan],
    switches: plan.switches.length,
    events: turn.events,
    end: turn.position,
    isWin: isSureWin(branchSet),
    hasTie,
  };
}

function joined(first: PuzzleLine, second: PuzzleLine): PuzzleLine {
  return {
    ...second,
    plans: [...first.plans, ...second.plans],
    switches: first.switches + second.switches,
    events: [...first.events, ...second.events],
    hasTie: first.hasTie || second.hasTie,
  };
}
