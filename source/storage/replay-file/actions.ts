import { DIRECTIONS } from '../../engine/grid.ts';
import type { Action } from '../../modes/actions.ts';
import type { FileLine } from '../board-file/lines.ts';
import { writeCell } from '../board-file/numbers.ts';

// An action as a line of a replay.

export function writeAction(action: Action): string {
  switch (action.type) {
    case 'move':
      return action.direction;
    case 'switch':
      return `arrow ${writeCell(action.cell)} ${action.direction}`;
    case 'count-hint':
      return 'hint';
    case 'pick-door':
      return `door ${action.door + 1}`;
    default:
      return action.type;
  }
}

/** Nothing for a keyword that is no action. */
export function readAction(line: FileLine): Action | undefined {
  const direction = DIRECTIONS.find((way) => way === line.keyword);
  if (direction) return { type: 'move', direction };
  switch (line.keyword) {
    case 'arrow':
      return {
        type: 'switch',
        cell: line.cell(),
        direction: line.oneOf('the direction', DIRECTIONS),
      };
    case 'hint':
      return { type: 'count-hint' };
    case 'door':
      return { type: 'pick-door', door: line.integer('the door', 1, 3) - 1 };
    case 'undo':
    case 'restart':
    case 'rest':
      return { type: line.keyword };
    default:
      return undefined;
  }
}
