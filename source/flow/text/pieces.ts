import { ZIB } from '../../content/aliens.ts';
import type { DrawnDefinition } from '../../engine/definitions.ts';
import { TRAIL } from '../../engine/objects.ts';
import { ALIEN_PIECE } from '../../modes/puzzle/edits.ts';
import { PUZZLE_KINDS, PUZZLE_OBJECTS } from '../../modes/puzzle/rules.ts';
import { normalize, refuse } from '../answers.ts';
import { listWithOr, quoted, suggestion } from './phrases.ts';

/** Something that the editor can place. */
export interface Piece
  extends Pick<DrawnDefinition, 'id' | 'name' | 'glyph' | 'summary' | 'description'> {
  /** The id of its art. */
  readonly picture: string;
}

const ALIEN: Piece = {
  id: ALIEN_PIECE,
  name: 'Alien',
  glyph: 'A',
  summary: 'where it starts',
  description: 'Placing it moves it.',
  picture: ZIB.id,
};

const PIECES: readonly Piece[] = [
  ALIEN,
  ...[...PUZZLE_OBJECTS.filter((object) => object !== TRAIL), ...PUZZLE_KINDS].map((piece) => ({
    ...piece,
    picture: piece.id,
  })),
];

/** One piece of each name, the most needed first. */
export const PALETTE_PIECES: readonly Piece[] = [
  'Arrow',
  'Zombie',
  ...PIECES.map(({ name }) => name),
]
  .filter((name, index, names) => names.indexOf(name) === index)
  .map((name) => PIECES.find((piece) => piece.name === name) as Piece);

/** Finds a piece by its id, its name or its mark. An arrow is also found by its direction. */
export function parsePiece(answer: string): Piece {
  const word = normalize(answer);
  const names = PALETTE_PIECES.map(({ name }) => name.toLowerCase());
  return (
    PIECES.find(({ glyph }) => glyph === answer.trim()) ??
    PIECES.find(
      ({ id, name }) => [word, `arrow-${word}`].includes(id) || name.toLowerCase() === word,
    ) ??
    refuse(
      `${quoted(answer)} is not a piece.${suggestion(answer, names)} Choose ${listWithOr(names)}.`,
    )
  );
}
