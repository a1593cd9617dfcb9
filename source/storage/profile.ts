import path from 'node:path';
import { Autosaves } from './autosaves.ts';
import { Ledger } from './ledger.ts';
import { PREFERENCES, type Preferences } from './preferences.ts';
import { RECORDS, type Records } from './records.ts';
import { Troubles } from './troubles.ts';

/** All that the game keeps for a player from one launch to the next. */
export interface Profile {
  /** False if nothing is read from disk or written to it, as in a piped run. */
  readonly isKept: boolean;
  readonly records: Ledger<Records>;
  readonly preferences: Ledger<Preferences>;
  readonly autosaves: Autosaves;
  readonly troubles: Troubles;
}

export function openProfile(folder: string | undefined): Profile {
  const troubles = new Troubles();
  const within = (name: string): string | undefined => folder && path.join(folder, name);
  return {
    isKept: folder !== undefined,
    records: new Ledger(within('records.json'), RECORDS, troubles),
    preferences: new Ledger(within('preferences.json'), PREFERENCES, troubles),
    autosaves: new Autosaves(within('autosaves'), troubles),
    troubles,
  };
}

/** The profile in the platform's data folder. */
export async function openOwnProfile(): Promise<Profile> {
  // It throws as it loads, for a user who has no home.
  const envPaths = await import('env-paths').catch(() => undefined);
  const profile = openProfile(envPaths?.default('alien-vs-zombie', { suffix: '' }).data);
  if (!envPaths) profile.troubles.reportFailure('there is no home folder');
  return profile;
}
