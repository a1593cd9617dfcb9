import { SLEEPER } from '../../../content/zombies/wanderer.ts';
import { objectAt } from '../../../engine/board.ts';
import { DIRECTIONS, type Direction } from '../../../engine/grid.ts';
import { EMPTY } from '../../../engine/objects.ts';
import type { Position } from '../../../engine/position.ts';
import type { Draft, DraftSetup } from '../../../modes/draft/draft.ts';
import { PACK_SIZE } from '../../../modes/puzzle/chapters.ts';
import type { Puzzle, PuzzleOrigin, PuzzleSetup } from '../../../modes/puzzle/puzzle.ts';
import {
  type MoveCount,
  movesOf,
  PUZZLE_KINDS,
  PUZZLE_OBJECTS,
} from '../../../modes/puzzle/rules.ts';
import type { BaseSetup } from '../../../modes/setup.ts';
import type { Plan } from '../../../solver/search.ts';
import { withKinds } from '../characters.ts';
import type { BoardDocument } from '../document.ts';
import type { FileLine } from '../lines.ts';
import { writeCell } from '../numbers.ts';
import type { ModeFormat } from './index.ts';

const MAX_PAR = 99;
export const MAX_TEXT_LENGTH = 300;

export const PUZZLE_FORMAT: ModeFormat<Puzzle, PuzzleSetup> = {
  objects: [...PUZZLE_OBJECTS, EMPTY],
  zombieDefaults: { attack: 0, range: 0 },
  // A failed try goes back to the first board, so that is the one to keep.
  drawn: ({ game, opening }) => opening?.game ?? game,
  write: (puzzle) => [
    `par ${puzzle.par}`,
    ...(puzzle.origin.from === 'file' ? [] : [`from ${Object.values(puzzle.origin).join(' ')}`]),
    ...sharedLines(puzzle, puzzle.start.position),
    ...(puzzle.opening ? playedLines(puzzle.opening.direction, puzzle.game.position) : []),
  ],
  read: (document, base) => ({
    ...readShared(document, base),
    mode: 'puzzle',
    par: document.required('par', 'par 2').integer('par', 0, MAX_PAR),
    origin: readOrigin(document.one('from')),
    played: readPlayed(document),
  }),
};

export const DRAFT_FORMAT: ModeFormat<Draft, DraftSetup> = {
  objects: PUZZLE_FORMAT.objects,
  zombieDefaults: PUZZLE_FORMAT.zombieDefaults,
  write: (draft) => sharedLines(draft, draft.game.position),
  read: (document, base) => ({ ...readShared(document, base), mode: 'draft' }),
};

function sharedLines({ title, lesson }: Puzzle | Draft, position: Position): string[] {
  return [
    ...(title ? [`title ${title}`] : []),
    ...(lesson ? [`lesson ${lesson}`] : []),
    ...(movesOf(position) === 2 ? ['moves 2'] : []),
    ...position.zombies
      .filter(({ kind }) => kind !== SLEEPER)
      .map(({ digit, kind }) => `kind ${digit} ${kind.id}`),
  ];
}

function readShared(document: BoardDocument, base: BaseSetup): Omit<DraftSetup, 'mode'> {
  return {
    ...base,
    zombies: withKinds(document, base.zombies, PUZZLE_KINDS),
    moves: (document.one('moves')?.integer('the number of moves', 1, 2) ?? 1) as MoveCount,
    title: readText(document.one('title')),
    lesson: readText(document.one('lesson')),
  };
}

function playedLines(direction: Direction, { board, switched }: Position): string[] {
  return [
    `went ${direction}`,
    ...switched.map(({ cell }) => `then ${writeCell(cell)} ${objectAt(board, cell)?.points}`),
  ];
}

function readPlayed(document: BoardDocument): Plan | undefined {
  const direction = document.one('went')?.oneOf('the direction', DIRECTIONS);
  const switches = document.all('then').map((line) => {
    if (!direction) line.fail('"then" needs a first move, such as "went left".');
    return { cell: line.cell(), direction: line.oneOf('the direction', DIRECTIONS) };
  });
  return direction && { direction, switches };
}

function readOrigin(line: FileLine | undefined): PuzzleOrigin {
  if (!line) return { from: 'file' };
  const from = line.oneOf('the origin', ['pack', 'daily', 'generator'] as const);
  if (from === 'generator') return { from };
  if (from === 'pack') return { from, number: line.integer("the puzzle's number", 1, PACK_SIZE) };
  return { from, date: line.date() };
}

function readText(line: FileLine | undefined): string | undefined {
  const text = line?.rest().replaceAll(/\s+/g, ' ');
  if (text && text.length > MAX_TEXT_LENGTH)
    line?.fail(`this text is longer than ${MAX_TEXT_LENGTH} characters.`);
  return text || undefined;
}
