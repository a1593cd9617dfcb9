import type { Match } from '../../modes/modes.ts';
import { chapterOf, PACK_NUMBERS, PACK_SIZE } from '../../modes/puzzle/chapters.ts';
import { generatePuzzle, PARS } from '../../modes/puzzle/generator.ts';
import { packPuzzle } from '../../storage/pack.ts';
import { firstUnsolved } from '../../storage/progress.ts';
import { looksLikePuzzleCode, PuzzleCodeError, readPuzzleCode } from '../../storage/puzzle-code.ts';
import type { Records } from '../../storage/records.ts';
import { normalize, parseNumber, refuse, toInteger } from '../answers.ts';
import type { Context } from '../context.ts';
import type { Dialogue } from '../dialogue.ts';
import { findCode, likelyCodeIn } from '../pasted-code.ts';
import { page, paragraph } from '../text/pages.ts';
import { quoted, starsText } from '../text/phrases.ts';
import { progressIn } from '../text/puzzles.ts';

/** This much of the refused answers is kept. It is more than the longest code. */
const MAX_REFUSED_LENGTH = 40_000;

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
  // In plain mode each line of a paste is an answer, so this one may finish the code of those before.
  let refused = '';
  return (answer) => {
    if (normalize(answer) === 'new') return undefined;
    if (findCode(answer)) return sharedPuzzle(answer);
    const isNumber = !Number.isNaN(toInteger(answer));
    const typed = isNumber ? answer : `${answer} ${dialogue.restOfLine}`;
    const found = findCode(`${refused};${typed}`);
    if (found) {
      // A fence of backticks may close the paste, and is no command.
      if (!isNumber) dialogue.queue(found.after.replaceAll('`', ''));
      return sharedPuzzle(found.code);
    }
    refused = `${refused};${typed}`.slice(-MAX_REFUSED_LENGTH);
    const code = likelyCodeIn(typed) ?? answer;
    return looksLikePuzzleCode(code)
      ? sharedPuzzle(code)
      : packPuzzle(parseNumber(answer, 'unless it is "new" or a code, the puzzle', 1, PACK_SIZE));
  };
}

export function sharedPuzzle(word: string): Match {
  const code = findCode(word)?.code ?? word;
  try {
    return readPuzzleCode(code);
  } catch (error) {
    if (!(error instanceof PuzzleCodeError)) throw error;
    return refuse(`${quoted(code)} will not do as a puzzle code: ${error.message}`);
  }
}
