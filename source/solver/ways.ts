import { reply } from '../engine/game.ts';
import type { Direction } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import { slide } from '../engine/slide.ts';
import { type Picker, Turn } from '../engine/turn.ts';

/** A route through dozens of tied pods has more ways than anyone could wait for. */
const MOST_WAYS = 256;

/** One way that luck can take a turn, and the picks that lead there. */
export interface Way {
  readonly turn: Turn;
  readonly picks: readonly number[];
}

export interface Ways {
  readonly ways: readonly Way[];
  /** False if there were too many to follow. */
  readonly isComplete: boolean;
}

/** Runs a part of a turn without the secrets, once for each way that luck can go. */
export function everyWay(position: Position, play: (turn: Turn) => void): Ways {
  const ways: Way[] = [];
  const untried: number[][] = [[]];
  while (untried.length > 0 && ways.length < MOST_WAYS) {
    const picks = untried.pop() ?? [];
    const turn = new Turn(position, following(picks, untried));
    play(turn);
    ways.push({ turn, picks });
  }
  return { ways, isComplete: untried.length === 0 };
}

/** The ways of a move: the slide, and the reply too if that is foretold. */
export function foresee(position: Position, direction: Direction): Ways {
  return everyWay(position, (turn) => {
    slide(turn, direction);
    if (position.rules.isForetold) reply(turn);
  });
}

/** Follows `picks`. Past their end it takes the first option, and notes the others as `untried`. */
export function following(picks: number[], untried: number[][] = []): Picker {
  let next = 0;
  return <T>(options: readonly T[]): T => {
    if (next === picks.length) {
      for (let other = 1; other < options.length; other++) untried.push([...picks, other]);
      picks.push(0);
    }
    return options[picks[next++] ?? 0] as T;
  };
}
