import type { Direction } from '../engine/grid.ts';
import { cellKey } from '../engine/grid.ts';
import { outcomeOf } from '../engine/position.ts';
import { hash } from '../engine/random.ts';
import type { Action } from './actions.ts';
import { isAdvance } from './actions.ts';
import { applyAll } from './apply.ts';
import type { Match } from './modes.ts';
import { modeOf } from './modes.ts';

/** A match as a start, and all that has been done since. */
export interface History {
  readonly start: Match;
  readonly entries: readonly HistoryEntry[];
}

export interface HistoryEntry {
  readonly action: Action;
  /** Of the match after a move or a door, by which a replay knows that it shows the same game. */
  readonly fingerprint?: string;
}

/** One turn of a history, or the door after a battle, or its end. */
export interface Stretch {
  readonly match: Match;
  /** The last is the move or the door. The end has none of those. */
  readonly actions: readonly Action[];
  readonly battle: number;
  readonly turn: number;
}

/** A move, with the match just before it: its switches made. */
export interface PlayedMove {
  readonly match: Match;
  readonly direction: Direction;
}

/** A longer history starts afresh, so that it fits in an autosave. A run has a few hundred. */
export const MAX_HISTORY_LENGTH = 5000;

export function newHistory(start: Match): History {
  return { start, entries: [] };
}

/** The history after an action, which has made one match of another. */
export function extended(history: History, action: Action, before: Match, after: Match): History {
  if (history.entries.length >= MAX_HISTORY_LENGTH)
    return extended(newHistory(before), action, before, after);
  if (action.type === 'hint' && after.tally.hints === before.tally.hints) return history;
  const entry: HistoryEntry = endsStretch(action)
    ? { action, fingerprint: fingerprintOf(after) }
    : { action: action.type === 'hint' ? { type: 'count-hint' } : action };
  return { ...history, entries: [...history.entries, entry] };
}

export function endsStretch(action: Action): boolean {
  return action.type === 'move' || isAdvance(action);
}

/** It is stored in replays, so what goes into it must not change. */
export function fingerprintOf({ game: { position, secrets } }: Match): string {
  const { board, alien, zombies } = position;
  const characters = [alien, ...zombies].map(({ cell, life, attack }) => [
    life > 0 && cellKey(cell),
    life,
    attack,
  ]);
  const facts = [
    board.map((row) => row.map(({ id }) => id)),
    characters,
    alien.energy,
    secrets.random.state,
  ];
  return (hash(facts.join()) >>> 0).toString(36);
}

export function stretchesOf({ start, entries }: History): Stretch[] {
  const stretches: Stretch[] = [];
  let [match, actions] = [start, [] as Action[]];
  const close = (): void => {
    const [last, battle] = [stretches.at(-1), modeOf(match).battle?.(match) ?? 1];
    stretches.push({
      match,
      actions,
      battle,
      turn: last?.battle === battle ? last.turn + 1 : match.game.position.turnNumber,
    });
    [match, actions] = [applyAll(match, actions), []];
  };
  for (const { action } of entries) {
    actions.push(action);
    if (endsStretch(action)) close();
  }
  close();
  return stretches;
}

export function movesIn(stretches: readonly Stretch[]): PlayedMove[] {
  return stretches.flatMap(({ match, actions }) => {
    const last = actions.at(-1);
    return last?.type === 'move'
      ? { match: applyAll(match, actions.slice(0, -1)), direction: last.direction }
      : [];
  });
}

/** The moves of the latest battle that has been decided. */
export function lastBattleIn(history: History): PlayedMove[] {
  const stretches = stretchesOf(history);
  const end = stretches.findLast(({ match }) => outcomeOf(match.game.position));
  return movesIn(stretches.filter(({ battle }) => battle === end?.battle));
}
