// Steering is a setting for each kind of game. With it, a direction key aims the Alien and Enter
// sends it. Without it, a direction key sends the Alien at once.

import type { Match } from '../modes/modes.ts';
import type { Preferences } from '../storage/preferences.ts';
import { type Context, setPreferences } from './context.ts';

export function isSteering(match: Match, { steering }: Preferences): boolean {
  const kind = kindOf(match);
  return steering?.[kind] ?? kind !== 'classic';
}

export function setSteering(context: Context, match: Match, isOn: boolean): void {
  setPreferences(context, { steering: { ...context.preferences.steering, [kindOf(match)]: isOn } });
}

/** The tutorial's battle goes with the puzzles that lead up to it. */
function kindOf(match: Match): Match['mode'] {
  return match.mode === 'classic' && match.isTutorial ? 'puzzle' : match.mode;
}
