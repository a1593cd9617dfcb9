import { BASIC_ITEMS } from '../../engine/items.ts';
import { makePosition } from '../../engine/position.ts';
import { isDate } from '../../modes/puzzle/daily.ts';
import { prove } from '../../modes/puzzle/proof.ts';
import {
  type Origin,
  PACK_SIZE,
  PUZZLE_RULES,
  type Puzzle,
  SLEEPER,
} from '../../modes/puzzle/puzzle.ts';
import { readZombies } from './characters.ts';
import type { Format } from './format.ts';
import type { Line } from './lines.ts';
import type { Sheet } from './sheet.ts';

const MOST_PAR = 99;
const LONGEST_TEXT = 300;

export const PUZZLE_FORMAT: Format<Puzzle> = {
  items: BASIC_ITEMS,
  write: ({ par, origin, title, lesson }) => [
    `par ${par}`,
    ...(origin.from === 'file' ? [] : [`from ${Object.values(origin).join(' ')}`]),
    ...(title ? [`title ${title}`] : []),
    ...(lesson ? [`lesson ${lesson}`] : []),
  ],
  read(sheet, grid, alien) {
    const zombies = readZombies(sheet, grid, () => SLEEPER, { attack: 0, range: 0 });
    return {
      position: makePosition(PUZZLE_RULES, grid.board, alien, zombies),
      fields: {
        mode: 'puzzle',
        par: parLine(sheet).integer('par', 0, MOST_PAR),
        origin: readOrigin(sheet.one('from')),
        title: readText(sheet.one('title')),
        lesson: readText(sheet.one('lesson')),
      },
    };
  },
};

/** Refuses a par that a search does not bear out. */
export function checkPar(sheet: Sheet, { par, game }: Puzzle): void {
  const { solutions, depth, isCutShort } = prove(game.position);
  const fewest = solutions[0]?.switches.length;
  if (fewest === par) return;
  const line = parLine(sheet);
  if (fewest !== undefined) {
    line.fail(`par ${par} is wrong: the fewest switches that solve this board are ${fewest}.`);
  }
  if (!isCutShort) line.fail('this board has no solution.');
  if (depth >= par) {
    line.fail(
      `this board has no solution with up to ${depth} switches, and is too intricate to search further.`,
    );
  }
  line.fail(
    `this board is too intricate to check: the search got to ${depth} switches. Use fewer arrows.`,
  );
}

function parLine(sheet: Sheet): Line {
  return sheet.required('par', 'par 2');
}

function readOrigin(line: Line | undefined): Origin {
  if (!line) return { from: 'file' };
  const from = line.oneOf('the origin', ['pack', 'daily', 'generator'] as const);
  if (from === 'generator') return { from };
  if (from === 'pack') return { from, number: line.integer("the puzzle's number", 1, PACK_SIZE) };
  const date = line.word('the date');
  return isDate(date) ? { from, date } : line.fail('the date must be written as in 2027-01-31.');
}

function readText(line: Line | undefined): string | undefined {
  const text = line?.rest().replaceAll(/\s+/g, ' ');
  if (text && text.length > LONGEST_TEXT) {
    line?.fail(`this text is longer than ${LONGEST_TEXT} characters.`);
  }
  return text || undefined;
}
