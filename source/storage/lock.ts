import fs from 'node:fs';
import { codeOf, sleep } from './files.ts';

/** A lock is held for milliseconds, so one this old was left by a game that was killed. */
const STALE_MS = 2000;
const RETRY_MS = 5;

/** Runs `work` while no other game works on the same file. Making a folder is atomic everywhere. */
export function withLock<T>(file: string, work: () => T): T {
  const lock = `${file}.lock`;
  while (!take(lock)) {
    const made = fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
    if (made !== undefined && Math.abs(Date.now() - made) > STALE_MS) release(lock);
    else sleep(RETRY_MS);
  }
  try {
    return work();
  } finally {
    release(lock);
  }
}

function take(lock: string): boolean {
  try {
    fs.mkdirSync(lock);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

function release(lock: string): void {
  fs.rmSync(lock, { recursive: true, force: true });
}
