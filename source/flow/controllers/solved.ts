import { generatePuzzle, PARS } from '../../modes/puzzle/generator.ts';
import {
  MAX_STARS,
  PACK_SIZE,
  type Puzzle,
  starsOf,
  TUTORIAL_LENGTH,
} from '../../modes/puzzle/puzzle.ts';
import { packPuzzle, tutorialBattle } from '../../storage/pack.ts';
import { dailyStreak } from '../../storage/progress.ts';
import type { Context } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Choice } from '../frontend.ts';
import type { Session } from '../session.ts';
import { heading, page, paragraph, terms } from '../text/pages.ts';
import { starsText } from '../text/phrases.ts';
import { fullName, shareText } from '../text/puzzles.ts';
import { dateOf } from '../text/time.ts';
import { type AfterResult, PLAIN_ALIEN } from './controller.ts';

const GRADUATION = 'One lesson is left: a real battle, in which the zombie moves and hits back.';

/** A choice that opens another puzzle, or else names a command. */
interface NextChoice extends Choice {
  open?(session: Session): void;
}

/** After a solved puzzle: its stars, and where to go from here. */
export async function showSolved(puzzle: Puzzle, session: Session): Promise<AfterResult> {
  const { frontend, dialogue, profile, now } = session.context;
  const { par, tally, origin } = puzzle;
  const stars = starsOf(puzzle);
  const blocks = [
    paragraph(fullName(puzzle)),
    terms({
      Stars: `${starsText(stars)}  ${stars} of ${MAX_STARS}`,
      Switches: `${tally.switches}, par ${par}`,
      Tries: tally.moves,
      'Hints used': tally.hints > 0 && tally.hints,
    }),
  ];
  if (endsLessons(puzzle)) {
    blocks.push(paragraph(GRADUATION, 'accent'));
  }
  if (origin.from === 'daily') {
    const result = shareText(puzzle, dailyStreak(profile.records.read(), dateOf(now())));
    blocks.push(heading('To paste; it stays in the terminal when you quit'), paragraph(result));
    frontend.printOnExit([result]);
  }
  frontend.show(
    page('Solved!', blocks, { banner: 'solved', picture: PLAIN_ALIEN.id, stars, ground: 'puzzle' }),
  );

  const choice = await unlessCancelled(
    dialogue.choose('What next?', nextChoices(puzzle, session.context), {
      cancelsTo: 'title',
      selected: endsLessons(puzzle) ? 'battle' : undefined,
    }),
  );
  if (!choice?.open) return { command: choice?.answer ?? 'title' };
  choice.open(session);
  return 'playing';
}

function nextChoices(puzzle: Puzzle, context: Context): NextChoice[] {
  const { origin } = puzzle;
  const choices = [nextAfter(puzzle, context)];
  if (endsLessons(puzzle)) {
    choices.push({
      answer: 'battle',
      label: 'Battle',
      description: 'Finish the tutorial.',
      open: (session) => session.open({ match: tutorialBattle() }),
    });
  }
  if (origin.from === 'pack' && starsOf(puzzle) < MAX_STARS) {
    const open = (session: Session): void => session.startOver({ type: 'play-again' });
    choices.push({ answer: 'again', label: 'Again', description: 'Try for every star.', open });
  }
  return [
    ...choices,
    { answer: 'title', label: 'Title', description: 'Go to the title menu.' },
    { answer: 'quit', label: 'Quit' },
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
