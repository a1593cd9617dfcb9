import { itemAt, thoseOn } from '../../engine/board.ts';
import { type Cell, DIRECTIONS, type Direction, sameCell } from '../../engine/grid.ts';
import { ARROWS } from '../../engine/items.ts';
import { outcomeOf, type Position, zombieAt } from '../../engine/position.ts';
import { canSwitch, type Switch, switchArrow, undoing, unswitched } from '../../engine/switches.ts';
import { parseDirection, refuse } from '../answers.ts';
import type { Question } from '../port.ts';
import type { Table } from '../table.ts';
import { itemName, narrate } from '../words/narration.ts';
import { capital, placeOf } from '../words/phrases.ts';
import { askCell } from './cells.ts';
import type { Command } from './command.ts';

export const WHICH_WAY: Question = {
  text: 'Which direction (up, down, left or right)?',
  wants: 'direction',
};

export const MOVES: readonly Command[] = DIRECTIONS.map((direction) => ({
  name: direction,
  aliases: [direction.charAt(0)],
  about: `Send the Alien ${direction}.`,
  run: (table) => send(table, direction),
}));

export const ARROW: Command = {
  name: 'arrow',
  answers: '[ROW COLUMN DIRECTION]',
  about: 'Switch an arrow. This does not use up the turn.',
  async run(table) {
    const { position, context } = table;
    if (thoseOn(position.board, Object.values(ARROWS)).length === 0) {
      refuse('There is no arrow on the board.');
    }
    let cell = await askCell(table);
    while (!itemAt(position.board, cell)?.points) {
      context.talk.complain(
        `${capital(placeOf(cell))} holds ${occupantOf(position, cell)}. Choose a cell with ^, v, < or >.`,
      );
      cell = await askCell(table);
    }
    if (!canSwitch(position, cell)) refuse('No energy left. Move, or undo a switch.');
    turnArrow(table, { cell, direction: await context.talk.ask(WHICH_WAY, parseDirection) });
  },
};

export const UNDO: Command = {
  name: 'undo',
  about: 'Take back the last switch of this turn.',
  run: (table) =>
    turnArrow(table, undoing(table.position)[0] ?? refuse('There is no switch to take back.')),
};

export const RESTART: Command = {
  name: 'restart',
  about: 'Take back every switch of this turn.',
  run(table) {
    table.setPosition(unswitched(table.position));
    table.context.talk.say('Every arrow is back as it was.', 'faint');
  },
};

/** A switch as the player would type it. */
export function arrowCommand({ cell, direction }: Switch): string {
  return `${ARROW.name} ${cell.row + 1} ${cell.column + 1} ${direction}`;
}

export function turnArrow(table: Table, order: Switch): void {
  table.setPosition(switchArrow(table.position, order));
  const text = `The arrow at ${placeOf(order.cell)} points ${order.direction}.`;
  table.context.port.say({
    text,
    brief: text.replace('The arrow at', 'Arrow at'),
    hue: 'faint',
    isPassing: true,
  });
}

export async function send(table: Table, direction: Direction): Promise<void> {
  const { context, host } = table;
  const { match, steps } = host.move(table.match, direction);
  context.port.show({ ...table.scene, proposal: undefined });
  // All is stored before the animation starts, so that leaving during it loses nothing.
  if (outcomeOf(match.game.position)) host.record(match, context);
  table.update(match);
  await context.port.play(narrate(steps));
  context.port.show(table.scene);
  if (outcomeOf(table.position)) await context.port.pause();
  else table.greet(false);
}

function occupantOf(position: Position, cell: Cell): string {
  if (sameCell(cell, position.alien.cell)) return 'the Alien';
  const item = itemAt(position.board, cell);
  return item && !zombieAt(position, cell) ? itemName(item) : 'a zombie';
}
