import { objectAt } from '../../engine/board.ts';
import { DIRECTIONS } from '../../engine/grid.ts';
import { outcomeOf } from '../../engine/position.ts';
import { canSwitch, type Switch, undoSwitches } from '../../engine/switches.ts';
import { type Action, IllegalActionError } from '../../modes/actions.ts';
import type { Hint } from '../../modes/hint.ts';
import { parseDirection, refuse } from '../answers.ts';
import type { Question } from '../frontend.ts';
import type { Session } from '../session.ts';
import { occupantOf } from '../text/board.ts';
import { narrate } from '../text/narration.ts';
import { capitalize, cellText } from '../text/phrases.ts';
import { askCell } from './cells.ts';
import type { Command } from './command.ts';

export const WHICH_WAY: Question = {
  text: 'Which direction (up, down, left or right)?',
  expects: 'direction',
};

export const MOVES: readonly Command[] = DIRECTIONS.map((direction) => ({
  name: direction,
  aliases: [direction.charAt(0)],
  description: `Send the Alien ${direction}.`,
  run: (session) => perform(session, { type: 'move', direction }),
}));

export const ARROW: Command = {
  name: 'arrow',
  usage: '[ROW COLUMN DIRECTION]',
  description: 'Switch an arrow. This does not use up the turn.',
  async run(session) {
    const { position, context } = session;
    if (!position.board.some((row) => row.some(({ points }) => points))) {
      refuse('There is no arrow on the board.');
    }
    let cell = await askCell(session);
    while (!objectAt(position.board, cell)?.points) {
      context.dialogue.reportError(
        `${capitalize(cellText(cell))} holds ${occupantOf(position, cell)}. Choose a cell with ^, v, < or >.`,
      );
      cell = await askCell(session);
    }
    // There is no use in asking for a direction that cannot be paid for.
    if (!canSwitch(position, cell)) throw new IllegalActionError('no-energy');
    const direction = await context.dialogue.ask(WHICH_WAY, parseDirection);
    await perform(session, { type: 'switch', cell, direction });
  },
};

export const UNDO: Command = {
  name: 'undo',
  description: 'Take back the last switch of this turn.',
  run: (session) => perform(session, { type: 'undo' }),
};

export const RESTART: Command = {
  name: 'restart',
  description: 'Take back every switch of this turn.',
  run: (session) => perform(session, { type: 'restart' }),
};

/** A switch as the player would type it. */
export function arrowCommand({ cell, direction }: Switch): string {
  return `${ARROW.name} ${cell.row + 1} ${cell.column + 1} ${direction}`;
}

/** A plan or a hint as the player would type it. */
export function commandsFor({ switches, direction }: Pick<Hint, 'switches' | 'direction'>): string {
  return [...switches.map(arrowCommand), ...(direction ? [direction] : [])].join('; ');
}

/** Does an action, and shows what came of it. */
export async function perform(session: Session, action: Action): Promise<void> {
  const { frontend } = session.context;
  const before = { ...session.scene, hint: undefined };
  // All is stored before the animation starts, so that leaving during it loses nothing.
  const [latest] = undoSwitches(session.position);
  const steps = session.dispatch(action);
  if (action.type === 'undo') sayUndone(session, latest);
  if (action.type === 'restart')
    session.context.dialogue.say('Every arrow is back as it was.', 'faint');
  if (action.type === 'switch') saySwitched(session, action);
  if (action.type !== 'move') return;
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
