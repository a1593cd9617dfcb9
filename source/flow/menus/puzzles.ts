import { generatePuzzle, PARS } from '../../modes/puzzle/generator.ts';
import { MAX_STARS, PACK_NUMBERS, PACK_SIZE, type Puzzle } from '../../modes/puzzle/puzzle.ts';
import { packPuzzle } from '../../storage/pack.ts';
import { firstUnsolved } from '../../storage/progress.ts';
import type { Records } from '../../storage/records.ts';
import { normalize, parseNumber } from '../answers.ts';
import type { Context } from '../context.ts';
import { page, paragraph } from '../text/pages.ts';
import { starsText } from '../text/phrases.ts';

export function packProgress({ packStars }: Records): string {
  const stars = Object.values(packStars);
  const total = stars.reduce((sum, earned) => sum + earned, 0);
  return `${stars.length} of ${PACK_SIZE} solved, ${total} of ${PACK_SIZE * MAX_STARS} stars`;
}

export async function choosePuzzle({
  frontend,
  dialogue,
  profile,
  newSeed,
}: Context): Promise<Puzzle> {
  const records = profile.records.read();
  const pack = PACK_NUMBERS.map((number) => {
    const { title, par, game } = packPuzzle(number);
    return {
      answer: String(number),
      label: title ?? '',
      description: `${starsText(records.packStars[number] ?? 0)}  par ${par}`,
      stars: records.packStars[number],
      preview: game.position,
    };
  });
  const choices = [
    {
      answer: 'new',
      label: 'New',
      description: 'A fresh puzzle, at a par of your choice.',
    },
    ...pack,
  ];
  frontend.show(page('Puzzles', [paragraph(`${packProgress(records)}.`)]));
  const number = await dialogue.ask(
    {
      text: 'Which puzzle?',
      expects: 'menu',
      choices,
      layout: 'gallery',
      defaultAnswer: String(firstUnsolved(records)),
    },
    (answer) =>
      normalize(answer) === 'new'
        ? undefined
        : parseNumber(answer, 'unless it is "new", the puzzle', 1, PACK_SIZE),
    'word',
  );
  if (number) return packPuzzle(number);
  const pars = Array.from({ length: PARS.max }, (_, index) => ({
    answer: String(index + 1),
    label: `Par ${index + 1}`,
  }));
  const { answer } = await dialogue.choose('Which par?', pars, {
    defaultAnswer: String(PARS.usual),
  });
  return generatePuzzle(Number(answer), newSeed());
}
