import {
  chapterOf,
  PACK_NUMBERS,
  PACK_SIZE,
  TUTORIAL_LENGTH,
} from '../../modes/puzzle/chapters.ts';
import { generatePuzzle, PARS } from '../../modes/puzzle/generator.ts';
import { MAX_STARS, type Puzzle, starsOf } from '../../modes/puzzle/puzzle.ts';
import { packPuzzle, tutorialBattle } from '../../storage/pack.ts';
import { dailyStreak } from '../../storage/progress.ts';
import type { Records } from '../../storage/records.ts';
import { commandIn } from '../commands/command.ts';
import type { Context } from '../context.ts';
import { pickChoice, unlessCancelled } from '../dialogue.ts';
import type { Page } from '../frontend.ts';
import type { Choice, Question } from '../question.ts';
import type { Session } from '../session.ts';
import { heading, page, paragraph, terms } from '../text/pages.ts';
import { starsText } from '../text/phrases.ts';
import { fullName, progressIn, shareText } from '../text/puzzles.ts';
import { dayOf } from '../text/time.ts';
import { type AfterResult, PLAIN_ALIEN } from './controller.ts';

const PACK_ENDING =
  'The last zombie is down, and every arrow points home. The daily goes on, and the editor is yours: make one that would have stumped you.';

/** A choice that opens another puzzle, or else names a command. */
interface NextChoice extends Choice {
  open?(session: Session): void;
}

const LAST_LESSON: NextChoice = {
  answer: 'battle',
  label: 'Battle',
  description: 'The last lesson of the tutorial.',
  open: (session) => session.open({ match: tutorialBattle() }),
};

export function solvedPage(puzzle: Puzzle): Page {
  const { par, tally } = puzzle;
  const stars = starsOf(puzzle);
  const blocks = [
    paragraph(fullName(puzzle)),
    terms({
      Stars: `${starsText(stars)}  ${stars} of ${MAX_STARS}`,
      // The first lessons need no switch, and have not said what a par is.
      Switches: par + tally.switches > 0 && `${tally.switches}, par ${par}`,
      Tries: tally.moves,
      'Hints used': tally.hints > 0 && tally.hints,
    }),
  ];
  return page('Solved!', blocks, {
    banner: 'solved',
    picture: PLAIN_ALIEN.id,
    stars,
    ground: 'puzzle',
  });
}

export function withPuzzleProgress(solved: Page, puzzle: Puzzle, context: Context): Page {
  const ending = endingAfter(puzzle, context.profile.records.read());
  const result = dailyResult(puzzle, context);
  const toPaste = result
    ? [heading('To paste; it stays in the terminal when you quit'), paragraph(result)]
    : [];
  return { ...solved, ...ending, blocks: [...solved.blocks, ...(ending.blocks ?? []), ...toPaste] };
}

function dailyResult(puzzle: Puzzle, { profile, now }: Context): string | false {
  return (
    puzzle.origin.from === 'daily' &&
    !puzzle.isPractice &&
    shareText(puzzle, dailyStreak(profile.records.read(), dayOf(now())))
  );
}

export async function offerNextPuzzle(puzzle: Puzzle, session: Session): Promise<AfterResult> {
  const { frontend, dialogue } = session.context;
  const result = dailyResult(puzzle, session.context);
  if (result) frontend.printOnExit([result]);
  const choices = nextChoices(puzzle, session.context);
  const question: Question = {
    text: 'What next?',
    expects: 'menu',
    choices,
    defaultAnswer: 'next',
    cancelsTo: 'title',
    selected: endsLessons(puzzle) ? 'battle' : undefined,
  };
  const choice = (await unlessCancelled(
    dialogue.ask(
      question,
      (answer) => commandIn(answer, session, 'worksAtEnd') ?? pickChoice(answer, choices),
      'word',
    ),
  )) ?? { command: 'title' };
  if ('command' in choice) return choice;
  if (!choice.open) return { command: choice.answer };
  choice.open(session);
  return 'playing';
}

/** The extra parts of the result page when a chapter or the whole pack is complete. */
function endingAfter(puzzle: Puzzle, records: Records): Partial<Page> {
  if (puzzle.origin.from !== 'pack' || puzzle.isPractice) return {};
  const { name, numbers, picture, ending } = chapterOf(puzzle.origin.number);
  if (puzzle.origin.number <= TUTORIAL_LENGTH)
    return endsLessons(puzzle) ? { blocks: [paragraph(ending, 'accent')] } : {};
  const [pack, chapter] = [progressIn(PACK_NUMBERS, records), progressIn(numbers, records)];
  if (pack.isComplete)
    return {
      banner: 'victory',
      picture: 'star',
      ground: 'moss',
      blocks: [
        heading(`All ${PACK_SIZE} puzzles are solved, with ${pack.stars}`),
        paragraph(PACK_ENDING, 'accent'),
      ],
    };
  if (!chapter.isComplete) return {};
  return {
    banner: 'victory',
    picture,
    blocks: [heading(`${name} is complete, with ${chapter.stars}`), paragraph(ending, 'accent')],
  };
}

function nextChoices(puzzle: Puzzle, context: Context): NextChoice[] {
  const { origin } = puzzle;
  const next = nextAfter(puzzle, context);
  const choices = endsLessons(puzzle)
    ? [LAST_LESSON, { ...next, description: `Skip the battle. ${next.description}` }]
    : [next];
  if (origin.from === 'pack' && starsOf(puzzle) < MAX_STARS) {
    const open = (session: Session): void => session.startOver({ type: 'play-again' });
    choices.push({ answer: 'again', label: 'Again', description: 'Try for every star.', open });
  }
  return [
    ...choices,
    ...[
      { answer: 'board', label: 'Last board' },
      { answer: 'share', label: 'Share' },
      { answer: 'title', label: 'Title' },
      { answer: 'quit', label: 'Quit' },
    ].map((choice) => ({ ...choice, isMinor: true })),
  ];
}

function endsLessons({ origin }: Puzzle): boolean {
  return origin.from === 'pack' && origin.number === TUTORIAL_LENGTH;
}

function nextAfter({ origin, par }: Puzzle, { newSeed }: Context): NextChoice {
  if (origin.from === 'pack' && origin.number < PACK_SIZE) {
    const next = packPuzzle(origin.number + 1);
    return {
      answer: 'next',
      label: 'Next',
      description: fullName(next),
      open: (session) => session.open({ match: next }),
    };
  }
  const like = Math.min(Math.max(par, PARS.min), PARS.max);
  const open = (session: Session): void => session.open({ match: generatePuzzle(like, newSeed()) });
  return { answer: 'next', label: 'Next', description: `A new puzzle of par ${like}.`, open };
}
