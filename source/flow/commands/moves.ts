import { objectAt } from '../../engine/board.ts';
import { DIRECTIONS } from '../../engine/grid.ts';
import { canSwitch } from '../../engine/switches.ts';
import { IllegalActionError } from '../../modes/actions.ts';
import { parseDirection, parseWord, refuse } from '../answers.ts';
import { atDeparture, isLaidArrow } from '../queries.ts';
import type { Question } from '../question.ts';
import { setSteering } from '../steering.ts';
import { occupantOf } from '../text/board.ts';
import { capitalize, cellText } from '../text/phrases.ts';
import { askCell } from './cells.ts';
import type { Command } from './command.ts';
import { perform } from './perform.ts';

export const WHICH_WAY: Question = {
  text: 'Which direction (up, down, left or right)?',
  expects: 'direction',
};

export const MOVES: readonly Command[] = DIRECTIONS.map((direction) => ({
  name: direction,
  aliases: [direction.charAt(0)],
  description: `Send the Alien ${direction}.`,
  isBasic: true,
  run: (session) => perform(session, { type: 'move', direction }),
}));

export const ARROW: Command = {
  name: 'arrow',
  usage: '[ROW COLUMN DIRECTION]',
  description: 'Switch an arrow. This does not end your turn.',
  isBasic: true,
  async run(session) {
    const { position, context } = session;
    const shown = atDeparture(position);
    if (![...position.board, ...shown.board].some((row) => row.some(({ points }) => points))) {
      refuse('There is no arrow on the board.');
    }
    let cell = await askCell(session);
    while (!objectAt(position.board, cell)?.points && !isLaidArrow(position, cell)) {
      context.dialogue.reportError(
        `${capitalize(cellText(cell))} holds ${occupantOf(shown, cell)}. Choose a tile with an arrow.`,
      );
      cell = await askCell(session, { command: 'arrow' });
    }
    const type = isLaidArrow(position, cell) ? 'power' : 'switch';
    // Refuse before asking for a direction if the player cannot pay for the switch.
    if (type === 'switch' && !canSwitch(position, cell)) throw new IllegalActionError('no-energy');
    const direction = await context.dialogue.ask(WHICH_WAY, parseDirection);
    await perform(session, { type, cell, direction });
  },
};

export const UNDO: Command = {
  name: 'undo',
  description: 'Take back a switch, or your move in a puzzle.',
  isBasic: true,
  run: (session) => perform(session, { type: 'undo' }),
};

export const RESTART: Command = {
  name: 'restart',
  description: 'Take back every switch that undo can.',
  run: (session) => perform(session, { type: 'restart' }),
};

export const STEERING: Command = {
  name: 'steering',
  usage: '[on|off]',
  description: 'Choose whether a key aims, or moves at once.',
  async run({ context, steeringSetting }) {
    const answer = await context.dialogue.ask(
      { text: 'Set steering on or off?', expects: 'text' },
      (typed) => parseWord(typed, 'steering', ['on', 'off']),
    );
    setSteering(context, steeringSetting, answer === 'on');
    const effect = answer === 'on' ? 'aims the Alien, and Enter goes' : 'sends the Alien at once';
    context.dialogue.say(`Steering is ${answer}: a direction key ${effect}.`, 'accent');
  },
};
