import type { Preferences } from '../storage/preferences.ts';
import type { Profile } from '../storage/profile.ts';
import { Dialogue } from './dialogue.ts';
import type { Frontend } from './frontend.ts';

/** What the flow is given from outside: storage, flags, the clock and new seeds. */
export interface Environment {
  readonly profile: Profile;
  /** Preferences that flags have set for this launch only. */
  readonly overrides: Partial<Preferences>;
  now(): Date;
  newSeed(): string;
  /** Gives a unique id, even when the seed is fixed. */
  newId(): string;
}

/** All that a dialogue needs. */
export interface Context extends Environment {
  readonly frontend: Frontend;
  readonly dialogue: Dialogue;
  preferences: Preferences;
  /** How many turns have begun since the launch. */
  turns: number;
}

export function makeContext(frontend: Frontend, environment: Environment): Context {
  const preferences = { ...environment.profile.preferences.read(), ...environment.overrides };
  frontend.configure(preferences);
  environment.profile.warnings.listen((warning) => frontend.warn(warning));
  return {
    ...environment,
    frontend,
    dialogue: new Dialogue(frontend),
    preferences,
    turns: 0,
  };
}

export function setPreferences(context: Context, change: Partial<Preferences>): void {
  context.preferences = { ...context.preferences, ...change };
  context.frontend.configure(context.preferences);
  context.profile.preferences.update((stored) => Object.assign(stored, change));
}
