import { generatePuzzle, PARS } from '../../modes/puzzle/generator.ts';
import { LESSONS, MOST_STARS, PACK_SIZE, type Puzzle, starsOf } from '../../modes/puzzle/puzzle.ts';
import { packPuzzle } from '../../storage/pack.ts';
import { dailyStreak } from '../../storage/progress.ts';
import type { Context } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Choice } from '../port.ts';
import type { Table } from '../table.ts';
import { heading, page, paragraph, terms } from '../words/pages.ts';
import { starsText } from '../words/phrases.ts';
import { fullName, shareText } from '../words/puzzles.ts';
import { dateOf } from '../words/time.ts';
import type { Sequel } from './host.ts';

const GRADUATION =
  'That was the tutorial. More puzzles lie ahead; in Classic and the campaign, on the title menu, the zombies move and hit back.';

/** A choice that makes another puzzle, or else names a command. */
interface Onward extends Choice {
  make?(): Puzzle;
}

/** After a solved puzzle: its stars, and where to go from here. */
export async function celebrate(puzzle: Puzzle, table: Table): Promise<Sequel> {
  const { port, talk, profile, now } = table.context;
  const { par, tally, origin } = puzzle;
  const stars = starsOf(puzzle);
  const blocks = [
    paragraph(fullName(puzzle)),
    terms({
      Stars: `${starsText(stars)}  ${stars} of ${MOST_STARS}`,
      Switches: `${tally.switches}, par ${par}`,
      Tries: tally.moves,
      'Hints used': tally.hints > 0 && tally.hints,
    }),
  ];
  if (origin.from === 'pack' && origin.number === LESSONS) {
    blocks.push(paragraph(GRADUATION, 'amber'));
  }
  if (origin.from === 'daily') {
    const result = shareText(puzzle, dailyStreak(profile.records.read(), dateOf(now())));
    blocks.push(heading('To paste; it stays in the terminal when you quit'), paragraph(result));
    port.leaveBehind([result]);
  }
  port.show(page('Solved!', blocks, 'solved'));

  const choice = await unlessCancelled(
    talk.choose('What next?', sequelsOf(puzzle, table.context), { cancelsTo: 'title' }),
  );
  if (!choice?.make) return { command: choice?.answer ?? 'title' };
  table.open({ match: choice.make() });
  return 'goes on';
}

function sequelsOf(puzzle: Puzzle, context: Context): Onward[] {
  const { origin } = puzzle;
  const sequels = [nextAfter(puzzle, context)];
  if (origin.from === 'pack' && starsOf(puzzle) < MOST_STARS) {
    const make = (): Puzzle => packPuzzle(origin.number);
    sequels.push({ answer: 'again', label: 'Again', about: 'Try for every star.', make });
  }
  return [
    ...sequels,
    { answer: 'title', label: 'Title', about: 'Go to the title menu.' },
    { answer: 'quit', label: 'Quit' },
  ];
}

function nextAfter({ origin, par }: Puzzle, { newSeed }: Context): Onward {
  if (origin.from === 'pack' && origin.number < PACK_SIZE) {
    const next = packPuzzle(origin.number + 1);
    return { answer: 'next', label: 'Next', about: fullName(next), make: () => next };
  }
  const like = Math.min(Math.max(par, PARS.least), PARS.most);
  const make = (): Puzzle => generatePuzzle(like, newSeed());
  return { answer: 'next', label: 'Next', about: `A new puzzle of par ${like}.`, make };
}
