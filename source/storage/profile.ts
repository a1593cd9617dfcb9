import path from 'node:path';
import { Autosaves } from './autosaves.ts';
import { JsonStore } from './json-store.ts';
import { PREFERENCES, type Preferences } from './preferences.ts';
import { RECORDS, type Records } from './records.ts';
import { StorageWarnings } from './warnings.ts';

/** All that the game keeps for a player from one launch to the next. */
export interface Profile {
  /** False if nothing is read from disk or written to it, as in a piped run. */
  readonly isPersistent: boolean;
  readonly records: JsonStore<Records>;
  readonly preferences: JsonStore<Preferences>;
  readonly autosaves: Autosaves;
  readonly warnings: StorageWarnings;
}

export function openProfile(folder: string | undefined): Profile {
  const warnings = new StorageWarnings();
  const within = (name: string): string | undefined => folder && path.join(folder, name);
  return {
    isPersistent: folder !== undefined,
    records: new JsonStore(within('records.json'), RECORDS, warnings),
    preferences: new JsonStore(within('preferences.json'), PREFERENCES, warnings),
    autosaves: new Autosaves(within('autosaves'), warnings),
    warnings,
  };
}

/** The profile in the platform's data folder. */
export async function openUserProfile(): Promise<Profile> {
  // It throws as it loads, for a user who has no home.
  const envPaths = await import('env-paths').catch(() => undefined);
  const profile = openProfile(envPaths?.default('alien-vs-zombie', { suffix: '' }).data);
  if (!envPaths) profile.warnings.reportFailure('there is no home folder');
  return profile;
}
