import fs from 'node:fs';
import path from 'node:path';

/** A file could not be read or written. The message is a sentence for the player. */
export class StorageError extends Error {}

/** Several times the largest save, which is a 99x99 board of rocks. */
const MAX_FILE_BYTES = 1024 * 1024;

/** This is more symbolic links than any system follows in one path. */
const MAX_LINKS = 64;

const RENAME = { tries: 4, pauseMs: 15, passingCodes: ['EPERM', 'EACCES', 'EBUSY'] };

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the disk does not take a file of that size',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links form a loop',
  ERR_INVALID_ARG_VALUE: 'that is not a possible file name',
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? (error as Error).message;
}

/** Refuses anything but a small, ordinary file before reading a byte of it. */
export function readSmallFile(file: string, maxBytes = MAX_FILE_BYTES): Buffer {
  const stats = fs.statSync(file);
  refuseSpecial(stats);
  if (stats.size > maxBytes)
    throw new Error(`it is larger than ${maxBytes / 2 ** 20} MB, which no file of this kind is`);
  return fs.readFileSync(file);
}

/**
 * Writes beside the file and renames, so that the old file stays whole whatever happens. The usual
 * libraries write once and ignore a short write, which on a full disk swaps in half a file.
 * `beforeRename` runs when the new text has its room on the disk, but is not yet in its place.
 */
export function writeAtomically(file: string, text: string, beforeRename?: () => void): void {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (stats) {
    refuseSpecial(stats);
    fs.accessSync(file, fs.constants.W_OK);
  }
  const target = targetOf(file);
  const draft = path.join(path.dirname(target), `.alien-vs-zombie-${process.pid}.tmp`);
  const descriptor = fs.openSync(draft, 'w', stats?.mode);
  try {
    try {
      // A new file's mode is narrowed by the umask. Some disks have no modes at all.
      if (stats) tryOrUndefined(() => fs.fchmodSync(descriptor, stats.mode));
      fs.writeFileSync(descriptor, text);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    beforeRename?.();
    renamePatiently(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Where a chain of links ends, whether or not a file is there yet. */
function targetOf(file: string): string {
  let target = file;
  for (let links = 0; fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink(); links++) {
    if (links === MAX_LINKS) throw new Error(CAUSES.ELOOP);
    target = follow(target);
  }
  return target;
}

function follow(link: string): string {
  const written = fs.readlinkSync(link);
  if (written.endsWith('/') || written.endsWith(path.sep))
    throw new Error(`it is a link to ${written}, which names a folder`);
  // Only the system knows where ".." leads after a linked folder, so the path is not tidied here.
  const target = path.isAbsolute(written) ? written : `${path.dirname(link)}${path.sep}${written}`;
  try {
    return path.join(fs.realpathSync.native(path.dirname(target)), path.basename(target));
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new Error(`it is a link to ${written}, whose folder does not exist`);
  }
}

/** On Windows, a rename fails while something like a virus scanner has the file open. */
function renamePatiently(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (!RENAME.passingCodes.includes(codeOf(error) ?? '')) throw error;
      // Windows reports an open file as a lack of permission, though file and folder are writable.
      if (tries === RENAME.tries)
        throw process.platform === 'win32' ? new Error(CAUSES.EBUSY) : error;
      sleep(RENAME.pauseMs);
    }
  }
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Removes the temporary files of games that were killed while they wrote. */
export function removeLitter(folder: string): void {
  for (const name of tryOrUndefined(() => fs.readdirSync(folder)) ?? []) {
    const pid = /^\.alien-vs-zombie-(\d+)\.tmp$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) tryOrUndefined(() => fs.rmSync(path.join(folder, name)));
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/**
 * Makes a folder and its parents for the user alone, as the XDG specification asks. Node's own
 * recursive `mkdir` loops for ever where a folder cannot be made, as under /proc.
 */
export function makeFolder(folder: string): void {
  if (fs.existsSync(folder) || folder === path.dirname(folder)) return;
  makeFolder(path.dirname(folder));
  try {
    fs.mkdirSync(folder, 0o700);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Moves a damaged file out of the way, and returns its new name. */
export function setAside(file: string): string {
  const aside = `${file}.damaged-${Date.now()}`;
  fs.renameSync(file, aside);
  return aside;
}

/** The ordinary files in a folder, newest first. A folder that cannot be read has none. */
export function filesIn(
  folder: string,
  isWanted: (name: string) => boolean = () => true,
): { file: string; modified: Date }[] {
  return (
    tryOrUndefined(() => fs.readdirSync(folder))
      ?.filter(isWanted)
      .flatMap((name) => {
        const file = path.join(folder, name);
        const stats = tryOrUndefined(() => fs.statSync(file));
        return stats?.isFile() ? [{ file, modified: stats.mtime }] : [];
      })
      .sort(
        (a, b) => b.modified.getTime() - a.modified.getTime() || b.file.localeCompare(a.file),
      ) ?? []
  );
}

/** Gives nothing if `look` throws. Use it where a failure needs no report. */
export function tryOrUndefined<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function refuseSpecial(stats: fs.Stats): void {
  if (!stats.isFile()) {
    throw new Error(stats.isDirectory() ? CAUSES.EISDIR : 'it is not an ordinary file');
  }
}
