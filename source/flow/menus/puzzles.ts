import { chapterOf, PACK_NUMBERS, PACK_SIZE } from '../../modes/puzzle/chapters.ts';
import { generatePuzzle, PARS } from '../../modes/puzzle/generator.ts';
import type { Puzzle } from '../../modes/puzzle/puzzle.ts';
import { packPuzzle } from '../../storage/pack.ts';
import { firstUnsolved } from '../../storage/progress.ts';
import type { Records } from '../../storage/records.ts';
import { normalize, parseNumber } from '../answers.ts';
import type { Context } from '../context.ts';
import { page, paragraph } from '../text/pages.ts';
import { starsText } from '../text/phrases.ts';
import { progressIn } from '../text/puzzles.ts';

export function packProgress(records: Records): string {
  const { solved, stars } = progressIn(PACK_NUMBERS, records);
  return `${solved} solved, ${stars}`;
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
    const { name, numbers } = chapterOf(number);
    return {
      answer: String(number),
      label: title ?? '',
      heading:
        number === numbers[0] ? `${name}, ${progressIn(numbers, records).solved}` : undefined,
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
