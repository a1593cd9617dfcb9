import { SLEEPER } from '../../content/zombies/wanderer.ts';
import { objectsPresent } from '../../engine/board.ts';
import type { BoardObject, ZombieKind } from '../../engine/definitions.ts';
import { ARROWS } from '../../engine/objects.ts';
import { TUTORIAL_LENGTH } from '../../modes/puzzle/chapters.ts';
import { type Puzzle, switchesMade } from '../../modes/puzzle/puzzle.ts';
import { movesOf, PUZZLE_OBJECTS } from '../../modes/puzzle/rules.ts';
import { recordPuzzle } from '../../storage/results.ts';
import type { Advice, Coaching, Message } from '../frontend.ts';
import { BASIC_LEGEND } from '../text/help.ts';
import { heading, mergeByName, paragraph } from '../text/pages.ts';
import { fullName, nameOf } from '../text/puzzles.ts';
import { dayOf } from '../text/time.ts';
import { GUIDED_PLANS } from '../text/tutorial.ts';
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
    status: statusOf(puzzle),
    lesson: goalOf(puzzle),
    coaching: coachingFor(puzzle),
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

  turnAdvice(puzzle, _, isOpening): Advice {
    const news = newsOf(puzzle, isOpening);
    if (puzzle.opening || !isOpening) return forAnyInput(news);
    const commands = { text: 'Commands: up, down, left, right, arrow, undo, hint, help.' };
    return {
      keys: openingTips(puzzle, news),
      typed: [{ text: goalOf(puzzle) }, ...news, commands],
    };
  },

  record: (puzzle, { profile, now }) =>
    profile.records.update((records) => recordPuzzle(records, puzzle, dayOf(now()).utcOffset)),

  resultPage: solvedPage,
  withProgress: withPuzzleProgress,
  askWhatNext: offerNextPuzzle,
};

function coachingFor({ origin }: Puzzle): Coaching | undefined {
  if (origin.from !== 'pack' || origin.number > TUTORIAL_LENGTH) return undefined;
  return { plan: GUIDED_PLANS[origin.number], isFirst: origin.number === 1 };
}

/** What a player with keys or a mouse is told as a puzzle opens. In the tutorial, the prompts do that. */
function openingTips(puzzle: Puzzle, news: readonly Message[]): Message[] {
  if (coachingFor(puzzle)) return [];
  const text =
    'A try that fails costs nothing, and neither does a nudge (+). A hint (*) costs a star.';
  return [{ text, isDetail: news.length > 0 }, ...news];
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

function statusOf(puzzle: Puzzle): string | undefined {
  const { game, origin, par } = puzzle;
  const switches = switchesMade(puzzle);
  // The first lessons need no switch, and have not yet said what a switch or a par is.
  if (origin.from === 'pack' && par + switches === 0) return undefined;
  const move = movesOf(game.position) === 2 ? `Move ${game.position.turnNumber} of 2. ` : '';
  return `${move}Switches ${switches}, par ${par}`;
}
