// Which file `save` may replace without a question: one that holds nothing but an earlier state of this game.

import path from 'node:path';
import { checksumOf } from './bits.ts';
import { SIGNATURE } from './board-file/document.ts';
import { linesOf, textLinesOf } from './board-file/lines.ts';
import { readSmallFile, tryOrUndefined } from './files.ts';
import { exists, isSameFile, resolveName } from './saves.ts';

/** It is a comment, so that a save with one still loads in every version. */
const CHECK_LINE = /^# checksum \w{4}$/;

/** The file that a game was last saved to or loaded from. */
export interface OwnFile {
  readonly name: string;
  /** What it held then. */
  readonly bytes: Buffer;
  /** Whether a person has put something in it that a save would lose. */
  readonly isHandwritten: boolean;
}

export function savedFile(name: string, text: string): OwnFile {
  return { name, bytes: Buffer.from(text), isHandwritten: false };
}

/** A typed board is handwritten, since a save would replace it with a game. In the editor, only its comments would be lost. */
export function loadedFile(name: string, isInEditor: boolean): OwnFile {
  const bytes = contentOf(name) ?? Buffer.alloc(0);
  const isHandwritten =
    bytes.length > 0 && (hasRemarks(bytes) || !(isInEditor || isAsSaved(bytes)));
  return { name, bytes, isHandwritten };
}

/** Gives a save a second line, by which a later edit will show. */
export function withCheckLine(save: string): string {
  return save.replace('\n', `\n${checkLineOf(textLinesOf(Buffer.from(save)))}\n`);
}

/** What stands in the way of writing to a name, if anything. */
export function obstacleAt(
  name: string,
  own: OwnFile | undefined,
): 'exists' | 'changed' | undefined {
  if (!exists(name)) return undefined;
  if (!own || own.isHandwritten || !isSameFile(name, own.name)) return 'exists';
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

/** Whether a file is a save that nobody has edited. Without a check line, any file with starting lives counts. */
function isAsSaved(bytes: Buffer): boolean {
  const lines = textLinesOf(bytes);
  const check = lines.find((line) => CHECK_LINE.test(line));
  if (check) return check === checkLineOf(lines);
  return linesOf(bytes).some(({ keyword }) => keyword === 'start-life');
}

function checkLineOf(lines: readonly string[]): string {
  return `# checksum ${checksumOf(withoutCheckLine(lines).join('\n'), 4)}`;
}

function withoutCheckLine(lines: readonly string[]): string[] {
  return lines.filter((line) => line && !CHECK_LINE.test(line));
}

/** A title above the first line, or a comment. A puzzle's own words may hold a # too. */
function hasRemarks(bytes: Buffer): boolean {
  const lines = withoutCheckLine(textLinesOf(bytes));
  return (
    !lines[0]?.toLowerCase().startsWith(SIGNATURE) ||
    lines.some((line) => /(^|\s)#/.test(line) && !/^(title|lesson)\b/i.test(line))
  );
}

function contentOf(name: string): Buffer | undefined {
  return tryOrUndefined(() => readSmallFile(resolveName(name)));
}
