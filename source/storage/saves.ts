import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Random } from '../engine/random.ts';
import { type Draft, draftOf } from '../modes/draft/draft.ts';
import { type LoadOptions, type Match, modeOf } from '../modes/modes.ts';
import { randomId } from '../modes/seeds.ts';
import { SIGNATURE } from './board-file/document.ts';
import { readBoardFile } from './board-file/index.ts';
import { BoardFileError } from './board-file/lines.ts';
import {
  causeOf,
  filesIn,
  readSmallFile,
  removeLitter,
  StorageError,
  tryOrUndefined,
  writeAtomically,
} from './files.ts';
import { replayBytesIn } from './journal.ts';
import { readReplayFile } from './replay-file/index.ts';
import type { Recording } from './replay-file/recording.ts';

export interface SaveFile {
  readonly file: string;
  readonly modified: Date;
  /** Missing if the file cannot be loaded. */
  readonly match: Match | undefined;
}

const MAX_LISTED = 20;
const MAX_OPENED = 100;

/** The full path of a name as typed: relative to the current folder, with ~ for home. */
export function resolveName(name: string): string {
  return path.resolve(name.replace(/^~(?=$|[/\\])/, () => os.homedir()));
}

export function isSameFile(name: string, other: string): boolean {
  return resolveName(name) === resolveName(other);
}

export function exists(name: string): boolean {
  return tryOrUndefined(() => fs.statSync(resolveName(name)).isFile()) ?? false;
}

export function saveText(name: string, text: string): void {
  try {
    removeLitter(path.dirname(resolveName(name)));
    writeAtomically(resolveName(name), text);
  } catch (error) {
    throw new StorageError(`Cannot save ${shownName(name)}: ${causeOf(error)}.`);
  }
}

export function loadMatch(name: string, options: LoadOptions): Match {
  return load(name, (file) => {
    const bytes = readSmallFile(file);
    const match = readBoardFile(bytes, options);
    return match.id ? match : { ...match, id: standInId(match, bytes) };
  });
}

export function loadReplay(name: string): Recording {
  return load(name, (file) => readReplayFile(replayBytesIn(file)));
}

function load<T>(name: string, read: (file: string) => T): T {
  try {
    return read(resolveName(name));
  } catch (error) {
    if (!(error instanceof BoardFileError)) {
      throw new StorageError(`Cannot load ${shownName(name)}: ${causeOf(error)}.`, {
        cause: error,
      });
    }
    throw new StorageError(
      `Cannot load ${name}${error.line ? `, line ${error.line}` : ''}: ${error.message}`,
      { cause: error },
    );
  }
}

/** Loads a puzzle or a draft for the editor. */
export function loadDraft(name: string): Draft {
  const match = loadMatch(name, { seed: '', isTrusted: true });
  const design = modeOf(match).design?.(match);
  if (!design)
    throw new StorageError(
      `Cannot edit ${shownName(name)}: it is not a puzzle. A puzzle has a line such as "par 2".`,
    );
  return draftOf(design);
}

function shownName(name: string): string {
  return name.length > 300 ? `${name.slice(0, 30)}...` : name;
}

/** Derives an id for a file without one: from the text of a typed board, or else from the seed. */
function standInId({ mode, seed, isTyped }: Match, bytes: Buffer): string {
  return randomId(Random.fromSeed(isTyped ? bytes.toString('latin1') : `${mode}/${seed}`));
}

/** The saves in the current folder, newest first. A save may have any name, so all are tried. */
export function listSaves(): SaveFile[] {
  const saves: SaveFile[] = [];
  for (const [index, { file, modified }] of filesIn('.').entries()) {
    if (
      !hasAvzExtension(file) &&
      (index >= MAX_OPENED || file.startsWith('.') || !startOf(file).includes(SIGNATURE))
    ) {
      continue;
    }
    const match = tryOrUndefined(() => loadMatch(file, { seed: '', isTrusted: true }));
    if (match || (hasAvzExtension(file) && !isReplay(file))) saves.push({ file, modified, match });
    if (saves.length === MAX_LISTED) break;
  }
  return saves;
}

/** The replays in the current folder, newest first. */
export function listReplays(): string[] {
  const files = filesIn('.', hasAvzExtension).map(({ file }) => file);
  return files.slice(0, MAX_OPENED).filter(isReplay).slice(0, MAX_LISTED);
}

function hasAvzExtension(file: string): boolean {
  return file.toLowerCase().endsWith('.avz');
}

function isReplay(file: string): boolean {
  return startOf(file).startsWith(`${SIGNATURE} replay`);
}

/** Only the start is read, since a replay may be large. */
function startOf(file: string): string {
  const start = Buffer.alloc(1024);
  tryOrUndefined(() => {
    const descriptor = fs.openSync(file, 'r');
    fs.readSync(descriptor, start);
    fs.closeSync(descriptor);
  });
  return start.toString();
}
