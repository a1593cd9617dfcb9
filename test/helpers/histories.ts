import { ZIB } from '../../source/content/aliens.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { apply } from '../../source/modes/apply.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { extended, newHistory } from '../../source/modes/history.ts';
import { planningBot } from '../../source/solver/bots.ts';

/** A bot's run, up to the end of its second battle. */
export function twoBattles() {
  let match = newRun(ZIB, 1, 'history');
  let history = newHistory(match);
  while (match.path.length < 2 || match.doors.length === 0) {
    const actions =
      match.doors.length > 0
        ? [{ type: 'pick-door', door: 0 }]
        : actionsOf(planningBot(1)(match.game.position));
    for (const action of actions) {
      const after = apply(match, action).match;
      [history, match] = [extended(history, action, match, after), after];
    }
  }
  return history;
}
