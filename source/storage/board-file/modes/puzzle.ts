import { CLASSIC_OBJECTS } from '../../../content/objects/classic.ts';
import { isDate } from '../../../modes/puzzle/daily.ts';
import {
  PACK_SIZE,
  type Puzzle,
  type PuzzleOrigin,
  type PuzzleSetup,
} from '../../../modes/puzzle/puzzle.ts';
import type { FileLine } from '../lines.ts';
import type { ModeFormat } from './index.ts';

const MAX_PAR = 99;
const MAX_TEXT_LENGTH = 300;

export const PUZZLE_FORMAT: ModeFormat<Puzzle, PuzzleSetup> = {
  objects: CLASSIC_OBJECTS,
  zombieDefaults: { attack: 0, range: 0 },
  write: ({ par, origin, title, lesson }) => [
    `par ${par}`,
    ...(origin.from === 'file' ? [] : [`from ${Object.values(origin).join(' ')}`]),
    ...(title ? [`title ${title}`] : []),
    ...(lesson ? [`lesson ${lesson}`] : []),
  ],
  read: (document, base) => ({
    ...base,
    mode: 'puzzle',
    par: document.required('par', 'par 2').integer('par', 0, MAX_PAR),
    origin: readOrigin(document.one('from')),
    title: readText(document.one('title')),
    lesson: readText(document.one('lesson')),
  }),
};

function readOrigin(line: FileLine | undefined): PuzzleOrigin {
  if (!line) return { from: 'file' };
  const from = line.oneOf('the origin', ['pack', 'daily', 'generator'] as const);
  if (from === 'generator') return { from };
  if (from === 'pack') return { from, number: line.integer("the puzzle's number", 1, PACK_SIZE) };
  const date = line.word('the date');
  return isDate(date) ? { from, date } : line.fail('the date must be written as in 2027-01-31.');
}

function readText(line: FileLine | undefined): string | undefined {
  const text = line?.rest().replaceAll(/\s+/g, ' ');
  if (text && text.length > MAX_TEXT_LENGTH)
    line?.fail(`this text is longer than ${MAX_TEXT_LENGTH} characters.`);
  return text || undefined;
}
