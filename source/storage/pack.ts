import fs from 'node:fs';
import type { Match } from '../modes/modes.ts';
import type { Puzzle } from '../modes/puzzle/puzzle.ts';
import { readBoardFile } from './board-file/index.ts';

/** A puzzle of the pack, counted from 1. */
export function packPuzzle(number: number): Puzzle {
  return {
    ...(readPacked(String(number).padStart(2, '0')) as Puzzle),
    origin: { from: 'pack', number },
  };
}

/** The battle that ends the tutorial. */
export function tutorialBattle(): Match {
  return readPacked('tutorial');
}

/** The build copies the folder next to the bundle. Pars are trusted because a test proves them. */
function readPacked(name: string): Match {
  const bytes = fs.readFileSync(new URL(`./pack/${name}.avz`, import.meta.url));
  return { ...readBoardFile(bytes, { seed: 'pack', isTrusted: true }), isTyped: false };
}
