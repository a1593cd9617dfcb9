import * as v from 'valibot';
import type { JsonFormat } from './json-store.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const GRAPHICS = ['images', 'pixels', 'letters'] as const;
export type Graphics = (typeof GRAPHICS)[number];

export const KEY_PRESETS = ['arrows', 'wasd', 'vi'] as const;
export type KeyPreset = (typeof KEY_PRESETS)[number];

const schema = v.looseObject({
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  /** Missing until the player has chosen, and the terminal then decides. */
  graphics: v.optional(v.picklist(GRAPHICS)),
  hasSeenImageOffer: v.optional(v.boolean()),
  /** Missing until the player has chosen, which means the arrow keys. */
  keys: v.optional(v.picklist(KEY_PRESETS)),
  mouse: v.optional(v.boolean(), true),
  /** Whether Classic marks threatened cells. Missing until the player has chosen. */
  threats: v.optional(v.boolean()),
  /** Whether a direction key only aims. Each is missing until the player has chosen. */
  steering: v.optional(v.partial(v.object({ classic: v.boolean(), elsewhere: v.boolean() }))),
});

export type Preferences = v.InferOutput<typeof schema>;

export const PREFERENCES: JsonFormat<Preferences> = { version: 2, schema };
