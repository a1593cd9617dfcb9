// With steering, a direction key aims the Alien and Enter sends it. Without it, a direction key
// sends the Alien at once.

import type { Preferences } from '../storage/preferences.ts';
import { type Context, setPreferences } from './context.ts';

/** Classic has a setting of its own, because only there is steering off at first. */
export type SteeringSetting = keyof NonNullable<Preferences['steering']>;

export function isSteering({ steering }: Preferences, setting: SteeringSetting): boolean {
  return steering?.[setting] ?? setting === 'elsewhere';
}

export function setSteering(context: Context, setting: SteeringSetting, isOn: boolean): void {
  setPreferences(context, { steering: { ...context.preferences.steering, [setting]: isOn } });
}
