import type { Power } from '../../engine/definitions.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { illegal } from '../../modes/actions.ts';
import { normalize, parseDirection, refuse } from '../answers.ts';
import { atDeparture, isPowerReady, isPowerTarget, powerTargets } from '../queries.ts';
import { occupantOf } from '../text/board.ts';
import { cellText } from '../text/phrases.ts';
import { describePower } from '../text/power.ts';
import { askCell } from './cells.ts';
import type { Command } from './command.ts';
import { WHICH_WAY } from './moves.ts';
import { POWER_OFF, perform } from './perform.ts';

export const POWER: Command = {
  name: 'power',
  usage: '[ROW COLUMN [DIRECTION]]',
  description: `Arm your power. "${POWER_OFF}" takes it back.`,
  isBasic: true,
  async run(session) {
    const { position } = session;
    const { dialogue } = session.context;
    const power = position.rules.power ?? illegal('no-power');
    const typed = dialogue.takeRest();
    if (`power ${normalize(typed)}` === POWER_OFF) {
      if (!position.armed) refuse(`${power.name} is not armed.`);
      return perform(session, { type: 'disarm' });
    }
    if (!isPowerReady(position)) refuse(describePower(power, position));
    if (powerTargets(position).length === 0)
      refuse(`${power.name} must be aimed at ${power.target}, and there is none.`);
    if (!typed) dialogue.say(`Aim ${power.name} at ${power.target}.`);
    dialogue.typeAhead(typed);
    let cell = await askCell(session);
    while (!isPowerTarget(position, cell)) {
      dialogue.reportError(whyNotAt(cell, power, position));
      cell = await askCell(session, { command: 'power' });
    }
    if (!power.takesDirection && dialogue.takeRest())
      refuse(`${power.name} takes no direction: give only a row and a column.`);
    const direction = power.takesDirection
      ? await dialogue.ask(WHICH_WAY, parseDirection)
      : undefined;
    await perform(session, { type: 'power', cell, direction });
  },
};

function whyNotAt(cell: Cell, { name, target }: Power, position: Position): string {
  const occupant = occupantOf(position, cell);
  // The board is shown as the armed power will leave it, but a new aim starts from how it is.
  const when = occupant === occupantOf(atDeparture(position), cell) ? '' : ` until ${name} is cast`;
  return `${name} must be aimed at ${target}. That is not so at ${cellText(cell)}, which holds ${occupant}${when}.`;
}
