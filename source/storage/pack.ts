import fs from 'node:fs';
import type { Puzzle } from '../modes/puzzle/puzzle.ts';
import { readBoardFile } from './board-file/index.ts';

/** A puzzle of the pack, counted from 1. The build copies the folder next to the bundle. */
export function packPuzzle(number: number): Puzzle {
  const file = new URL(`./pack/${String(number).padStart(2, '0')}.avz`, import.meta.url);
  // A test proves every par in the pack.
  const puzzle = readBoardFile(fs.readFileSync(file), { seed: 'pack', isTrusted: true }) as Puzzle;
  return { ...puzzle, origin: { from: 'pack', number } };
}
