import path from 'node:path';
import { Autosaves } from './autosaves.ts';
import { BestReplays } from './best-replays.ts';
import { removeLitter } from './files.ts';
import { FURTHEST, Furthest } from './furthest.ts';
import { removeOrphanJournals } from './journal.ts';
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
  readonly furthest: Furthest;
  readonly replays: BestReplays;
  readonly warnings: StorageWarnings;
}

export function openProfile(folder: string | undefined): Profile {
  const warnings = new StorageWarnings();
  const within = (name: string): string | undefined => folder && path.join(folder, name);
  const records = new JsonStore(within('records.json'), RECORDS, warnings);
  const replays = new BestReplays(within('replays'), warnings);
  const furthest = new Furthest(new JsonStore(within('furthest.json'), FURTHEST, warnings));
  const flushResults = (): boolean => replays.flush() && records.flush();
  return {
    isPersistent: folder !== undefined,
    records,
    preferences: new JsonStore(within('preferences.json'), PREFERENCES, warnings),
    autosaves: new Autosaves(within('autosaves'), { warnings, furthest, flushResults }),
    furthest,
    replays,
    warnings,
  };
}

/** The profile in the platform's data folder. */
export async function openUserProfile(): Promise<Profile> {
  // The XDG specification says to ignore a relative path.
  if (!path.isAbsolute(process.env.XDG_DATA_HOME ?? '')) delete process.env.XDG_DATA_HOME;
  // `env-paths` throws on import if the user has no home folder.
  const envPaths = await import('env-paths').catch(() => undefined);
  const folder = envPaths?.default('alien-vs-zombie', { suffix: '' }).data;
  const profile = openProfile(folder);
  for (const place of folder ? [folder, path.join(folder, 'autosaves'), '.'] : [])
    removeLitter(place);
  if (folder) removeOrphanJournals(path.join(folder, 'autosaves'));
  if (!envPaths) profile.warnings.reportFailure('there is no home folder');
  return profile;
}

/** Tries once more to write what has not been written, and says what the player should know. */
export function closeProfile(profile: Profile, program = 'alien-vs-zombie'): string[] {
  const { autosaves, furthest, records, replays, preferences, warnings } = profile;
  const game = autosaves.close();
  furthest.flush();
  const lost = [
    game === 'lost' && 'your latest moves',
    !records.flush() && 'your latest results',
    (!replays.flush() || game === 'kept without its replay') && 'a replay',
    !preferences.flush() && 'your options',
  ].filter(Boolean);
  const isKept = game.startsWith('kept');
  return [
    ...(isKept ? [`Your game is kept. Run ${program} and choose Continue.`] : []),
    ...(lost.length > 0 ? [`Could not keep ${lost.join(' and ')}: ${warnings.lastCause}.`] : []),
  ];
}
