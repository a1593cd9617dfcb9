// Which file `save` may replace without a question: one that holds nothing but an earlier state of this game.

import path from 'node:path';
import { SIGNATURE } from './board-file/document.ts';
import { linesOf, textLinesOf } from './board-file/lines.ts';
import { readSmallFile, tryOrUndefined } from './files.ts';
import { exists, isSameFile, resolveName } from './saves.ts';

/** The file that a game was last saved to or loaded from. */
export interface OwnFile {
  readonly name: string;
  /** What it held then. Missing if a person has put something in it that a save would lose. */
  readonly bytes: Buffer | undefined;
}

export function savedFile(name: string, text: string): OwnFile {
  return { name, bytes: Buffer.from(text) };
}

/** A game would put its own state in place of a typed board. The editor is there to change one. */
export function loadedFile(name: string, isEdited: boolean): OwnFile {
  const bytes = contentOf(name);
  const isSave = bytes && linesOf(bytes).some(({ keyword }) => keyword === 'start-life');
  return { name, bytes: bytes && (isSave || isEdited) && !hasRemarks(bytes) ? bytes : undefined };
}

/** What stands in the way of writing to a name, if anything. */
export function obstacleAt(
  name: string,
  own: OwnFile | undefined,
): 'exists' | 'changed' | undefined {
  if (!exists(name)) return undefined;
  if (!own?.bytes || !isSameFile(name, own.name)) return 'exists';
  return contentOf(name)?.equals(own.bytes) ? undefined : 'changed';
}

/** The name if nothing is in its way, or else the first free one like it, as in "classic-2.avz". */
export function freeName(name: string, own: OwnFile | undefined): string {
  const extension = path.extname(name);
  const stem = name.slice(0, name.length - extension.length);
  let free = name;
  for (let number = 2; obstacleAt(free, own); number++) free = `${stem}-${number}${extension}`;
  return free;
}

/** A title above the first line, or a comment. A puzzle's own words may hold a # too. */
function hasRemarks(bytes: Buffer): boolean {
  const lines = textLinesOf(bytes).filter(Boolean);
  return (
    !lines[0]?.toLowerCase().startsWith(SIGNATURE) ||
    lines.some((line) => /(^|\s)#/.test(line) && !/^(title|lesson)\b/i.test(line))
  );
}

function contentOf(name: string): Buffer | undefined {
  return tryOrUndefined(() => readSmallFile(resolveName(name)));
}
