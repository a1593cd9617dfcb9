import { objectAt } from '../engine/board.ts';
import { outcomeOf, type Position } from '../engine/position.ts';
import { allowsAim, isPowerLatest, isPowerReady, withAim } from '../engine/power.ts';
import { canSwitch, switchArrow, undoSwitches, unswitched } from '../engine/switches.ts';
import { type Action, illegal, isAdvance } from './actions.ts';
import type { ActionResult } from './match.ts';
import { type Match, modeOf } from './modes.ts';

/** The one way to change a match. It is pure, and throws an `IllegalActionError` for what is not allowed. */
export function apply<M extends Match>(match: M, action: Action): ActionResult<M> {
  const result = outcomeOf(match.game.position) ? advance(match, action) : play(match, action);
  const isHintStale = result.match.hint && result.match.game.position !== match.game.position;
  // The cast is safe because no action changes the mode of a match.
  return (
    isHintStale ? { ...result, match: { ...result.match, hint: undefined } } : result
  ) as ActionResult<M>;
}

export function applyAll<M extends Match>(start: M, actions: readonly Action[]): M {
  return actions.reduce((match, action) => apply(match, action).match, start);
}

function play(match: Match, action: Action): ActionResult<Match> {
  const { position } = match.game;
  switch (action.type) {
    case 'move':
      return modeOf(match).move(match, action.direction);
    case 'switch':
      if (!objectAt(position.board, action.cell)?.points) illegal('no-arrow');
      if (!canSwitch(position, action.cell)) illegal('no-energy');
      return withPosition(match, switchArrow(position, action));
    case 'power':
      if (!position.rules.power) illegal('no-power');
      if (!isPowerReady(position)) illegal('not-charged');
      if (!allowsAim(position, action)) illegal('bad-aim');
      return withPosition(match, withAim(position, action));
    case 'disarm':
      return withPosition(match, withAim(position, undefined));
    case 'undo': {
      if (isPowerLatest(position)) return withPosition(match, withAim(position, undefined));
      const [last] = undoSwitches(position);
      if (last) return withPosition(match, switchArrow(position, last));
      return { match: modeOf(match).rewind?.(match) ?? illegal('no-switch'), steps: [] };
    }
    case 'restart': {
      const start = modeOf(match).rewind?.(match) ?? match;
      return withPosition(start, unswitched(start.game.position));
    }
    case 'hint':
      // Asking again for the same hint reveals nothing new, so it is not counted again.
      return { match: match.hint ? match : withHint(match), steps: [] };
    default: {
      const edited = isAdvance(action) ? undefined : modeOf(match).edit?.(match, action);
      return { match: edited ?? illegal('out-of-place'), steps: [] };
    }
  }
}

function advance(match: Match, action: Action): ActionResult<Match> {
  const next = isAdvance(action) ? modeOf(match).advance(match, action) : undefined;
  return { match: next ?? illegal('out-of-place'), steps: [] };
}

function withPosition(match: Match, position: Position): ActionResult<Match> {
  return { match: { ...match, game: { ...match.game, position } }, steps: [] };
}

function withHint(match: Match): Match {
  const hint = modeOf(match).hint(match.game.position) ?? illegal('no-solution');
  return { ...match, hint, tally: { ...match.tally, hints: match.tally.hints + 1 } };
}
