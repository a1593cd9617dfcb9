import type { Match } from '../../modes/modes.ts';
import { chapterOf, PACK_NUMBERS, PACK_SIZE } from '../../modes/puzzle/chapters.ts';
import { generatePuzzle, PARS } from '../../modes/puzzle/generator.ts';
import { PUZZLE_CODE } from '../../storage/codes.ts';
import { packPuzzle } from '../../storage/pack.ts';
import { firstUnsolved } from '../../storage/progress.ts';
import { looksLikePuzzleCode, readPuzzleCode } from '../../storage/puzzle-code.ts';
import type { Records } from '../../storage/records.ts';
import { normalize, parseNumber } from '../answers.ts';
import type { Context } from '../context.ts';
import type { Dialogue } from '../dialogue.ts';
import { codeGatherer, openCode } from '../pasted-code.ts';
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
}: Context): Promise<Match> {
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
      description: 'Make a new puzzle. You can also paste a shared code.',
    },
    ...pack,
  ];
  frontend.show(page('Puzzles', [paragraph(`${packProgress(records)}.`)]));
  const chosen = await dialogue.ask(
    {
      text: 'Which puzzle?',
      expects: 'menu',
      choices,
      layout: 'gallery',
      defaultAnswer: String(firstUnsolved(records)),
    },
    puzzleParser(dialogue),
    'word',
  );
  if (chosen) return chosen;
  const pars = Array.from({ length: PARS.max }, (_, index) => ({
    answer: String(index + 1),
    label: `Par ${index + 1}`,
  }));
  const { answer } = await dialogue.choose('Which par?', pars, {
    defaultAnswer: String(PARS.usual),
  });
  return generatePuzzle(Number(answer), newSeed());
}

/** Reads a number or a code, with whatever was pasted around that. "new" gives nothing. */
function puzzleParser(dialogue: Dialogue): (answer: string) => Match | undefined {
  const gather = codeGatherer(dialogue, PUZZLE_CODE);
  return (answer) => {
    if (normalize(answer) === 'new') return undefined;
    const code = gather(answer);
    return looksLikePuzzleCode(code)
      ? sharedPuzzle(code)
      : packPuzzle(parseNumber(answer, 'unless it is "new" or a code, the puzzle', 1, PACK_SIZE));
  };
}

export function sharedPuzzle(word: string): Match {
  return openCode(word, PUZZLE_CODE, readPuzzleCode);
}
