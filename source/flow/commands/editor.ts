import { isValidSide, SIDE_LIMITS } from '../../engine/board.ts';
import type { Cell } from '../../engine/grid.ts';
import { ARROWS, EMPTY } from '../../engine/objects.ts';
import { isVacant } from '../../engine/position.ts';
import { type Action, illegal } from '../../modes/actions.ts';
import { apply } from '../../modes/apply.ts';
import { DRAFT_LIMITS, playable } from '../../modes/draft/draft.ts';
import { isFinished } from '../../modes/modes.ts';
import { pieceCells, turnedPiece } from '../../modes/puzzle/edits.ts';
import { makePuzzle, type Puzzle, switchesMade } from '../../modes/puzzle/puzzle.ts';
import type { MoveCount } from '../../modes/puzzle/rules.ts';
import { MAX_TEXT_LENGTH } from '../../storage/board-file/modes/puzzle.ts';
import { writeBoardFile } from '../../storage/board-file/write.ts';
import { parseDirection, parseNumber, refuse } from '../answers.ts';
import { printable } from '../printable.ts';
import type { Session } from '../session.ts';
import { occupantOf } from '../text/board.ts';
import { capitalize, cellText, plural, quoted, switchCount } from '../text/phrases.ts';
import { parsePiece } from '../text/pieces.ts';
import { verdictOf } from '../text/verdict.ts';
import { playTrial } from '../trial.ts';
import { askCell } from './cells.ts';
import type { Command } from './command.ts';
import { ARROW, WHICH_WAY } from './moves.ts';
import { commandsFor } from './perform.ts';

const SOLUTIONS_TOLD = 3;

const PLACE: Command = {
  name: 'place',
  usage: '[ROW COLUMN PIECE]',
  description: 'Put a piece on a tile, by its name or mark.',
  async run(session) {
    const cell = await askCell(session);
    const { id } = await session.context.dialogue.ask(
      { text: 'Which piece?', expects: 'text' },
      parsePiece,
    );
    place(session, cell, id);
  },
};

const POINT: Command = {
  name: ARROW.name,
  usage: ARROW.usage,
  description: 'Put an arrow on a tile.',
  async run(session) {
    const cell = await askCell(session);
    place(session, cell, ARROWS[await session.context.dialogue.ask(WHICH_WAY, parseDirection)].id);
  },
};

const TURN: Command = {
  name: 'turn',
  usage: '[ROW COLUMN]',
  description: 'Rotate an arrow or a mirror.',
  async run(session) {
    const cell = await askCell(session, { isLast: true });
    place(
      session,
      cell,
      turnedPiece(session.position, cell) ?? refuse('Only arrows and mirrors can be rotated.'),
    );
  },
};

const ERASE: Command = {
  name: 'erase',
  usage: '[ROW COLUMN]',
  description: 'Empty a tile.',
  run: async (session) => place(session, await askCell(session, { isLast: true }), EMPTY.id),
};

const LIFE: Command = {
  name: 'life',
  usage: '[ROW COLUMN LIFE]',
  description: 'Set the life of a zombie or the Alien.',
  async run(session) {
    const cell = await askCell(session);
    if (isVacant(session.position, cell)) illegal('no-character');
    const life = await session.context.dialogue.ask(
      { text: 'How much life?', expects: 'text' },
      (answer) => parseNumber(answer, 'life', 1, DRAFT_LIMITS.life),
    );
    edit(
      session,
      { type: 'set-life', cell, life },
      `${capitalize(occupantOf(session.position, cell))} has ${life} life.`,
    );
  },
};

const SIZE: Command = {
  name: 'size',
  usage: '[ROWS COLUMNS]',
  description: 'Resize the board.',
  async run(session) {
    const askSide = (name: string, span: 'word' | 'rest'): Promise<number> =>
      session.context.dialogue.ask(
        { text: `How many ${name}?`, expects: 'text' },
        (answer) => {
          const side = parseNumber(answer, name, SIDE_LIMITS.min, DRAFT_LIMITS.side);
          return isValidSide(side) ? side : refuse(`${side} will not do: ${name} must be odd.`);
        },
        span,
      );
    const size = { rows: await askSide('rows', 'word'), columns: await askSide('columns', 'rest') };
    const before = pieceCells(session.position).length;
    edit(session, { type: 'resize', size }, `The board is ${size.rows}x${size.columns}.`);
    const lost = before - pieceCells(session.position).length;
    if (lost > 0)
      session.context.dialogue.say(
        `That removed ${plural(lost, 'piece')}. "undo" restores the board.`,
        'accent',
      );
  },
};

const SET_MOVES: Command = {
  name: 'moves',
  usage: '[1|2]',
  description: 'Allow one move, or two with zombies that act.',
  async run(session) {
    const moves = await session.context.dialogue.ask(
      { text: 'How many moves (1 or 2)?', expects: 'text' },
      (answer) => parseNumber(answer, 'the number of moves', 1, 2) as MoveCount,
    );
    edit(session, { type: 'set-moves', moves }, `It must be won in ${plural(moves, 'move')}.`);
  },
};

const NAME: Command = {
  name: 'name',
  usage: '[TEXT]',
  description: 'Give the puzzle a title.',
  async run(session) {
    const title = await session.context.dialogue.ask(
      { text: 'Which title?', expects: 'text', isName: true },
      (answer) =>
        answer.length > MAX_TEXT_LENGTH
          ? refuse(`A title may have up to ${MAX_TEXT_LENGTH} characters.`)
          : printable(answer).replaceAll(/\s+/g, ' '),
      'line',
    );
    edit(
      session,
      { type: 'rename', title },
      title ? `It is called ${quoted(title)}.` : 'It has no title.',
    );
  },
};

const CLEAR: Command = {
  name: 'clear',
  description: 'Start anew. This draft stays in Unfinished.',
  run(session) {
    const { keeper, match, context } = session;
    const isBlank = writeBoardFile(apply(match, { type: 'clear' }).match) === writeBoardFile(match);
    const isLeft = !isBlank || keeper?.file !== undefined;
    if (isLeft) keeper?.leaveBehind(match);
    session.dispatch({ type: 'clear' });
    const stays = isLeft && context.profile.isPersistent ? ', which stays under Unfinished' : '';
    context.dialogue.say(`This is a new draft. "undo" goes back to the old one${stays}.`, 'faint');
  },
};

const UNDO_EDIT: Command = {
  name: 'undo',
  description: 'Take back the last change.',
  run(session) {
    if (!session.scene.canRewind) refuse('There is no change to take back.');
    edit(session, { type: 'undo' }, 'The change is taken back.');
  },
};

const SOLVE: Command = {
  name: 'solve',
  description: 'Show the solutions.',
  run({ position, context: { dialogue } }) {
    const { solutions, text, tone } = verdictOf(position);
    dialogue.say(text, tone);
    for (const { plans } of solutions.slice(0, SOLUTIONS_TOLD))
      dialogue.say(`Try: play; ${plans.map(commandsFor).join('; ')}`, 'accent');
  },
};

const PLAY: Command = {
  name: 'play',
  description: 'Try the puzzle.',
  async run({ match, position, context }) {
    if (position.zombies.length === 0) refuse('Place a zombie first.');
    // The trial gets a par of 0, because the real one is slow to find and is not shown.
    const solved = await playTrial(
      context,
      makePuzzle(playable(position), 0, match.seed, { from: 'file' }),
      {
        backTo: 'editor',
        intro: 'Try your puzzle. The draft stays as it is.',
        present: (puzzle) => ({
          title: 'Editor: trying it out',
          status: `Switches ${switchesMade(puzzle as Puzzle)}`,
        }),
        isOver: isFinished,
      },
    );
    context.frontend.clearLog();
    if (solved)
      context.dialogue.say(`Solved, with ${switchCount(solved.match.tally.switches)}.`, 'good');
  },
};

export const EDITING: readonly Command[] = [
  PLACE,
  POINT,
  TURN,
  ERASE,
  LIFE,
  SIZE,
  SET_MOVES,
  NAME,
  CLEAR,
  UNDO_EDIT,
  SOLVE,
  PLAY,
].map((command) => ({ ...command, isBasic: true }));

function place(session: Session, cell: Cell, piece: string): void {
  session.dispatch({ type: 'place', cell, piece });
  session.context.frontend.say({
    text: `${capitalize(cellText(cell))} holds ${occupantOf(session.position, cell)}.`,
    tone: 'faint',
    isDetail: true,
  });
}

function edit(session: Session, action: Action, text: string): void {
  session.dispatch(action);
  session.context.frontend.say({ text, tone: 'faint', isDetail: true });
}
