import { outcomeOf } from '../../engine/position.ts';
import type { Switch } from '../../engine/switches.ts';
import { undoSwitches } from '../../engine/switches.ts';
import type { Action } from '../../modes/actions.ts';
import type { Hint } from '../../modes/hint.ts';
import type { Session } from '../session.ts';
import { narrate } from '../text/narration.ts';
import { cellText } from '../text/phrases.ts';

/** A switch as the player would type it. */
export function arrowCommand({ cell, direction }: Switch): string {
  return `arrow ${cell.row + 1} ${cell.column + 1} ${direction}`;
}

/** A plan or a hint as the player would type it. */
export function commandsFor({ switches, direction }: Pick<Hint, 'switches' | 'direction'>): string {
  return [...switches.map(arrowCommand), ...(direction ? [direction] : [])].join('; ');
}

/** Does an action, and shows what came of it. */
export async function perform(session: Session, action: Action): Promise<void> {
  const { frontend } = session.context;
  const before = action.type === 'move' && { ...session.scene, hint: undefined };
  // All is stored before the animation starts, so that leaving during it loses nothing.
  const [latest] = undoSwitches(session.position);
  const steps = session.dispatch(action);
  if (action.type === 'undo') sayUndone(session, latest);
  if (action.type === 'restart')
    session.context.dialogue.say('The board is back as it was.', 'faint');
  if (action.type === 'switch') saySwitched(session, action);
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

function saySwitched(session: Session, order: Switch): void {
  const text = `The arrow at ${cellText(order.cell)} points ${order.direction}.`;
  session.context.frontend.say({
    text,
    brief: text.replace('The arrow at', 'Arrow at'),
    tone: 'faint',
    isDetail: true,
  });
}

function sayUndone(session: Session, undone: Switch | undefined): void {
  if (undone) saySwitched(session, undone);
  else session.context.dialogue.say('The first move is taken back.', 'faint');
}
