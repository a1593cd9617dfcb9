import { SLEEPER } from '../../content/zombies/wanderer.ts';
import { objectsPresent } from '../../engine/board.ts';
import type { BoardObject, ZombieKind } from '../../engine/definitions.ts';
import { ARROWS } from '../../engine/objects.ts';
import { type Puzzle, switchesMade } from '../../modes/puzzle/puzzle.ts';
import { movesOf, PUZZLE_OBJECTS } from '../../modes/puzzle/rules.ts';
import type { Profile } from '../../storage/profile.ts';
import { isNewcomer } from '../../storage/progress.ts';
import { recordPuzzle } from '../../storage/results.ts';
import type { Advice, Message } from '../frontend.ts';
import { BASIC_LEGEND } from '../text/help.ts';
import { heading, mergeByName, paragraph } from '../text/pages.ts';
import { fullName, nameOf } from '../text/puzzles.ts';
import { dayOf } from '../text/time.ts';
import { howToSteer } from '../text/tutorial.ts';
import { forAnyInput, type ModeController, PLAIN_ALIEN } from './controller.ts';
import { offerNextPuzzle, solvedPage, withPuzzleProgress } from './solved.ts';

const GOALS = {
  1: 'Defeat every zombie in one move, with as few switches as you can.',
  2: 'Defeat every zombie in two moves. Between them, zombies do as they show.',
};

export const PUZZLE_CONTROLLER: ModeController<Puzzle> = {
  threatView: ({ game }) => (game.position.rules.zombiesAct ? 'shown' : 'hidden'),
  menuCommands: ['hint', 'nudge', 'restart', 'share'],

  summary: (puzzle) =>
    `${puzzle.origin.from === 'file' ? fullName(puzzle) : nameOf(puzzle)}, par ${puzzle.par}`,

  present: (puzzle) => ({
    title: fullName(puzzle),
    ground: 'puzzle',
    alien: PLAIN_ALIEN,
    status: `${movesOf(puzzle.game.position) === 2 ? `Move ${puzzle.game.position.turnNumber} of 2. ` : ''}Switches ${switchesMade(puzzle)}, par ${puzzle.par}`,
    lesson: goalOf(puzzle),
    triesAreFree: true,
    canRewind: puzzle.opening !== undefined,
    // Arrows are on every board, so the others need explaining first.
    legend: [...objectsIn(puzzle), ...Object.values(ARROWS)],
  }),

  help: (puzzle) => ({
    rules: [
      heading('Puzzles'),
      paragraph(
        `${GOALS[movesOf(puzzle.game.position)]} Par earns three stars; more switches or hints earn fewer. A nudge or a try that fails costs nothing, and a pod's tie goes against you.`,
      ),
    ],
  }),

  news: newsOf,

  turnAdvice(puzzle, { profile }, isOpening): Advice {
    const news = newsOf(puzzle, isOpening);
    if (puzzle.opening || !isOpening) return forAnyInput(news);
    const commands = { text: 'Commands: up, down, left, right, arrow, undo, hint, help.' };
    return {
      ...openingTips(puzzle, news, profile),
      typed: [{ text: goalOf(puzzle) }, ...news, commands],
    };
  },

  record: (puzzle, { profile, now }) =>
    profile.records.update((records) => recordPuzzle(records, puzzle, dayOf(now()).utcOffset)),

  resultPage: solvedPage,
  withProgress: withPuzzleProgress,
  askWhatNext: offerNextPuzzle,
};

/** What a player with keys or a mouse is told as a puzzle opens. */
function openingTips({ par }: Puzzle, news: readonly Message[], profile: Profile): Advice {
  if (par === 0) {
    const text = 'The arrow keys send the Alien.';
    return { keys: [{ text }], mouse: [{ text: `${text} Or click a line of "If you go" twice.` }] };
  }
  if (news.length > 0)
    return { keys: [{ text: 'Trying is free, and so is a nudge.', isDetail: true }, ...news] };
  if (isNewcomer(profile.records.read())) return howToSteer((text) => [{ text }]);
  return {
    keys: [{ text: 'Tab plans a route. Trying is free, and so is a nudge; a hint costs a star.' }],
  };
}

function newsOf(puzzle: Puzzle, isOpening: boolean): Message[] {
  if (puzzle.opening)
    return [{ text: 'Now the second move. Undo takes back the first.', tone: 'accent' }];
  if (!isOpening) {
    const kept = puzzle.game.position.switched.length > 0 ? ', and your switches are kept' : '';
    return [{ text: `Not every zombie fell. The board is reset${kept}.`, tone: 'accent' }];
  }
  return mergeByName([
    ...objectsIn(puzzle).filter((object) => !BASIC_LEGEND.includes(object)),
    ...kindsIn(puzzle),
  ]).map(({ name, description, summary }, _, all) => ({
    text: `${name}: ${description}`,
    brief: all.length > 1 ? `${name}: ${summary}.` : undefined,
    tone: 'accent',
  }));
}

function goalOf({ lesson, game }: Puzzle): string {
  return lesson ?? GOALS[movesOf(game.position)];
}

/** The objects on a puzzle's board other than arrows, the rarest first. */
function objectsIn({ start }: Puzzle): BoardObject[] {
  return objectsPresent(
    start.position.board,
    PUZZLE_OBJECTS.filter(({ points }) => !points),
  ).reverse();
}

function kindsIn({ start }: Puzzle): ZombieKind[] {
  return [...new Set(start.position.zombies.map(({ kind }) => kind))].filter(
    (kind) => kind !== SLEEPER,
  );
}
