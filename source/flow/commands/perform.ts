import type { Aim } from '../../engine/definitions.ts';
import { outcomeOf } from '../../engine/position.ts';
import type { Switch } from '../../engine/switches.ts';
import type { Action } from '../../modes/actions.ts';
import type { Hint } from '../../modes/hint.ts';
import type { Session } from '../session.ts';
import { actionMessage, narrate } from '../text/narration.ts';

/** A switch as the player would type it. */
export function arrowCommand({ cell, direction }: Switch): string {
  return `arrow ${cell.row + 1} ${cell.column + 1} ${direction}`;
}

export const POWER_OFF = 'power off';

export function powerCommand({ cell, direction }: Aim): string {
  return `power ${cell.row + 1} ${cell.column + 1}${direction ? ` ${direction}` : ''}`;
}

/** A plan or a hint as the player would type it. */
export function commandsFor({ switches, aim, disarms, direction }: Omit<Hint, 'reason'>): string {
  const power = aim ? powerCommand(aim) : disarms && POWER_OFF;
  return [...switches.map(arrowCommand), power, direction].filter(Boolean).join('; ');
}

/** Does an action, and shows what came of it. */
export async function perform(session: Session, action: Action): Promise<void> {
  const { frontend } = session.context;
  const before = action.type === 'move' && { ...session.scene, hint: undefined };
  // All is stored before the animation starts, so that leaving during it loses nothing.
  const message = actionMessage(action, session.position, session.position.rules.power);
  const steps = session.dispatch(action);
  if (message) frontend.say(message);
  if (!before) return;
  frontend.show(before);
  await frontend.play(narrate(steps));
  frontend.show(session.scene);
  if (!outcomeOf(session.position)) session.sayTurnMessages(false);
}

/** Lights a plan on the board for a moment, and then carries it out. */
export async function demonstrate(session: Session, actions: readonly Action[]): Promise<void> {
  const { frontend } = session.context;
  for (const action of actions) {
    if (action.type === 'move') {
      session.hint = { switches: [], direction: action.direction, preview: session.position };
      frontend.show(session.scene);
      await frontend.pause();
    }
    await perform(session, action);
  }
}
