import type { GameEvent } from '../../engine/events.ts';
import { announceIntents, outcomeOf, type Position } from '../../engine/position.ts';
import { switchArrows } from '../../engine/switches.ts';
import { type Branch, branchesOfMove, worstCase } from '../../solver/branches.ts';
import {
  type Budget,
  isSureWin,
  type Plan,
  type TriedPlan,
  tryPlans,
} from '../../solver/search.ts';
import { isLastMove } from './rules.ts';

/** One way to play a puzzle to its end: a plan for each move. */
export interface PuzzleLine {
  readonly plans: readonly Plan[];
  readonly switches: number;
  readonly events: readonly GameEvent[];
  readonly end: Position;
  readonly isWin: boolean;
  /** True if a pod had to choose between equally near zombies. */
  readonly hasTie: boolean;
}

/** A first move, and the lines that go on from it. */
interface Sequel {
  readonly opening: PuzzleLine;
  readonly lines: Generator<PuzzleLine>;
  next: IteratorResult<PuzzleLine>;
  /** How many lines came before `next`. */
  passed: number;
}

/** Enough to rebuild a closed sequel and resume it where it was left. */
interface Bookmark {
  readonly plan: Plan;
  readonly passed: number;
}

/** The cost in events that is charged for announcing the zombies' turns and opening a sequel. */
const SEQUEL_WORK = 200;
/**
 * An open sequel takes much memory, and a board may have thousands. Only the first few stay open,
 * since they are searched deepest and would take longest to play again.
 */
const MAX_OPEN_SEQUELS = 8;

/** Yields every line up to a number of switches, fewest first, until the budget runs out. */
export function* puzzleLines(
  position: Position,
  maxSwitches: number,
  budget: Budget,
): Generator<PuzzleLine> {
  const openings = tryPlans(position, maxSwitches, budget);
  let sequels: (Sequel | Bookmark)[] = [];
  let first = openings.next();

  const sequelOf = (opening: PuzzleLine): Sequel => {
    const lines = puzzleLines(opening.end, maxSwitches - opening.switches, budget);
    return { opening, lines, next: lines.next(), passed: 0 };
  };
  const reopen = ({ plan, passed }: Bookmark): Sequel =>
    freeOfCharge(budget, () => {
      const sequel = sequelOf(playMove(position, plan));
      while (sequel.passed < passed) advance(sequel);
      return sequel;
    });
  const keep = (sequel: Sequel): void => {
    if (sequel.next.done) return;
    const bookmark = { plan: sequel.opening.plans[0] as Plan, passed: sequel.passed };
    sequels.push(sequels.length < MAX_OPEN_SEQUELS ? sequel : bookmark);
  };

  for (let switches = 0; budget.work >= 0 && (!first.done || sequels.length > 0); switches++) {
    const waiting = sequels;
    sequels = [];
    for (const kept of waiting) {
      const sequel = 'lines' in kept ? kept : reopen(kept);
      yield* linesWith(switches, sequel);
      keep(sequel);
    }
    for (; !first.done && first.value.plan.switches.length === switches; first = openings.next()) {
      const opening = lineOf(position, first.value);
      if (endsPuzzle(position, opening)) {
        yield opening;
      } else {
        budget.work -= SEQUEL_WORK;
        const sequel = sequelOf(opening);
        yield* linesWith(switches, sequel);
        keep(sequel);
      }
    }
  }
}

/** Redoes work without charging the budget again, so closing a sequel never shortens a search. */
function freeOfCharge<T>(budget: Budget, redo: () => T): T {
  const { work } = budget;
  budget.work = Infinity;
  const result = redo();
  budget.work = work;
  return result;
}

/** Yields the next lines of a sequel, for as long as they have `switches` switches in all. */
function* linesWith(switches: number, sequel: Sequel): Generator<PuzzleLine> {
  const { opening } = sequel;
  while (!sequel.next.done && opening.switches + sequel.next.value.switches === switches) {
    yield joined(opening, sequel.next.value);
    advance(sequel);
  }
}

function advance(sequel: Sequel): void {
  sequel.next = sequel.lines.next();
  sequel.passed += 1;
}

/** Plays a puzzle with the plans that `planFor` gives, until it ends or no plan is given. */
export function playLine(
  position: Position,
  planFor: (position: Position, move: number) => Plan | undefined,
  move = 0,
): PuzzleLine | undefined {
  const plan = planFor(position, move);
  if (!plan) return undefined;
  const opening = playMove(position, plan);
  const rest = endsPuzzle(position, opening) ? undefined : playLine(opening.end, planFor, move + 1);
  return rest ? joined(opening, rest) : opening;
}

export function winsWith(position: Position, plans: readonly Plan[]): boolean {
  return playLine(position, (_, move) => plans[move])?.isWin === true;
}

export function lifeIn({ zombies }: Position): number {
  return zombies.reduce((sum, { life }) => sum + life, 0);
}

function playMove(position: Position, plan: Plan): PuzzleLine {
  const branchSet = branchesOfMove(switchArrows(position, plan.switches), plan.direction);
  return lineOf(position, { plan, branchSet });
}

function endsPuzzle(before: Position, { end }: PuzzleLine): boolean {
  return isLastMove(before) || outcomeOf(end) !== undefined;
}

function lineOf(position: Position, { plan, branchSet }: TriedPlan): PuzzleLine {
  const hasTie = branchSet.branches.length > 1;
  const { turn } = (hasTie ? worstCase(branchSet, position.rules) : branchSet)
    .branches[0] as Branch;
  // A simulated turn sets no intents, as it cannot know what grows. In a puzzle nothing grows.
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
