import { type Draft, puzzleOf } from '../../modes/draft/draft.ts';
import { writeBoardFile, writePuzzleFile } from '../../storage/board-file/write.ts';
import { heading, page, paragraph } from '../text/pages.ts';
import { plural, quoted } from '../text/phrases.ts';
import { verdictOf } from '../text/verdict.ts';
import { type ModeController, PLAIN_ALIEN } from './controller.ts';

export const DRAFT_CONTROLLER: ModeController<Draft> = {
  threatView: () => 'hidden',
  isEditor: true,
  menuCommands: ['play', 'solve', 'share', 'name', 'clear'],
  summary: ({ title, game: { position } }) =>
    `Draft${title ? ` ${quoted(title)}` : ''}, ${plural(position.zombies.length, 'zombie')}`,
  present: ({ title, previous }) => ({
    title: title ? `Editor: ${title}` : 'Editor',
    activity: 'editing',
    canRewind: previous !== undefined,
    ground: 'puzzle',
    alien: PLAIN_ALIEN,
    legend: [],
  }),
  help: () => ({
    rules: [
      heading('The editor'),
      paragraph(
        'Lay out a board, and the editor says whether it can be solved, with how few switches, and in how many ways. A good puzzle has one solution. A board that can be solved is saved as a puzzle. Any other is saved as a draft.',
      ),
    ],
  }),
  turnAdvice: () => ({
    typed: [
      { text: 'Commands: place, turn, erase, life, size, moves, undo, play, share, save, help.' },
    ],
    keys: [
      {
        text: 'Tab picks a piece, Space places or rotates it, and + and - set life. Enter plays the puzzle.',
      },
    ],
  }),
  finalText(draft) {
    const { par } = verdictOf(draft.game.position);
    return par === undefined ? writeBoardFile(draft) : writePuzzleFile(puzzleOf(draft, par));
  },
  // A draft is never won or lost, so these three have nothing to do.
  record: () => undefined,
  resultPage: () => page('Editor'),
  askWhatNext: async () => 'playing',
};
