import type { Preferences } from '../storage/preferences.ts';
import type { Profile } from '../storage/profile.ts';
import { Dialogue } from './dialogue.ts';
import type { Port } from './port.ts';

/** What the flow is given of the world outside. */
export interface World {
  readonly profile: Profile;
  /** Preferences that flags have set for this launch only. */
  readonly overrides: Partial<Preferences>;
  now(): Date;
  newSeed(): string;
}

/** All that a dialogue needs. */
export interface Context extends World {
  readonly port: Port;
  readonly talk: Dialogue;
  preferences: Preferences;
}

export function makeContext(port: Port, world: World): Context {
  const preferences = { ...world.profile.preferences.read(), ...world.overrides };
  port.configure(preferences);
  return { ...world, port, talk: new Dialogue(port, world.profile.troubles), preferences };
}

export function prefer(context: Context, change: Partial<Preferences>): void {
  context.preferences = { ...context.preferences, ...change };
  context.port.configure(context.preferences);
  context.profile.preferences.update((stored) => Object.assign(stored, change));
}
