import { playZombiePhase } from '../engine/game.ts';
import type { Direction } from '../engine/grid.ts';
import { outcomeOf, type Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { slide } from '../engine/slide.ts';
import { type Picker, Turn } from '../engine/turn.ts';

/** A route through dozens of tied pods has more branches than anyone could wait for. */
const MAX_BRANCHES = 256;
/** The most events to simulate, so that fewer branches are followed on a very long route. */
const MAX_WORK = 12_000;

/** One way that luck can take a turn, and the picks that lead there. */
export interface Branch {
  readonly turn: Turn;
  readonly picks: readonly number[];
}

/** Every way that luck can take a turn. */
export interface BranchSet {
  readonly branches: readonly Branch[];
  /** False if there were too many to follow. */
  readonly isComplete: boolean;
  /** How many events were played. */
  readonly work: number;
}

/** Runs a part of a turn without the secrets, once for each way that luck can go. */
export function everyBranch(
  position: Position,
  play: (turn: Turn) => void,
  maxWork = Infinity,
): BranchSet {
  const branches: Branch[] = [];
  const untried: number[][] = [[]];
  let work = 0;
  while (
    untried.length > 0 &&
    branches.length < MAX_BRANCHES &&
    work < Math.min(maxWork, MAX_WORK)
  ) {
    const picks = untried.pop() ?? [];
    const turn = new Turn(position, scriptedPicker(picks, untried));
    play(turn);
    work += turn.events.length;
    branches.push({ turn, picks });
  }
  return { branches, isComplete: untried.length === 0, work };
}

/** Plays a move, and the zombies' phase if it has no luck, in every branch, up to `maxEvents`. */
export function branchesOfMove(
  position: Position,
  direction: Direction,
  onStop?: (turn: Turn) => void,
  maxEvents = Infinity,
): BranchSet {
  return everyBranch(
    position,
    (turn) => {
      slide(turn, direction, maxEvents);
      onStop?.(turn);
      if (position.rules.hasDeterministicReply && turn.events.length < maxEvents)
        playZombiePhase(turn);
    },
    maxEvents,
  );
}

/** Where ties go against the player, keeps only a branch that fails, if there is one. */
export function worstCase(branchSet: BranchSet, { tiesGoAgainstPlayer }: Rules): BranchSet {
  if (!tiesGoAgainstPlayer) return branchSet;
  const failures = branchSet.branches.filter(({ turn }) => outcomeOf(turn.position) !== 'victory');
  return {
    ...branchSet,
    branches: (failures.length > 0 ? failures : branchSet.branches).slice(0, 1),
  };
}

/** Follows `picks`. Past their end it takes the first option, and notes the others as `untried`. */
export function scriptedPicker(picks: number[], untried: number[][] = []): Picker {
  let next = 0;
  return <T>(options: readonly T[]): T => {
    if (next === picks.length) {
      for (let other = 1; other < options.length; other++) untried.push([...picks, other]);
      picks.push(0);
    }
    return options[picks[next++] ?? 0] as T;
  };
}
