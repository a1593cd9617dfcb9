import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { launch } from '../../source/flow/launch.ts';
import { PlainFrontend } from '../../source/plain/plain.ts';
import { openProfile } from '../../source/storage/profile.ts';

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'avz-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Makes a scratch folder the current one until the test ends. */
export function enterScratchFolder() {
  const [before, folder] = [process.cwd(), scratchFolder()];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  return folder;
}

export function createEnvironment({
  folder = undefined,
  profile = openProfile(folder),
  date = '2027-01-04',
  speed = 'instant',
  dates = [date],
} = {}) {
  let count = 0;
  return {
    profile,
    overrides: { speed },
    now: () => new Date(`${dates.length > 1 ? dates.shift() : dates[0]}T12:00`),
    newId: () => randomUUID(),
    newSeed: () => `fresh-${count++}`,
  };
}

/** "title", a start, or a match. */
export function launchTargetOf(start) {
  if (start === 'title') return { at: 'title' };
  return start.at ? start : { at: 'match', match: start };
}

/** Plays in plain mode until the lines run out, and returns all that was printed. */
export async function transcript(start, lines, options = {}) {
  let printed = '';
  const output = new Writable({
    write(chunk, _, done) {
      printed += chunk;
      done();
    },
  });
  const input = Readable.from([lines.map((line) => `${line}\n`).join('')]);
  const environment = createEnvironment(options);
  await launch(new PlainFrontend({ input, output }, false), environment, launchTargetOf(start));
  environment.profile.autosaves.flush();
  return printed;
}
