import type { Position } from '../../engine/position.ts';
import type { Hint } from '../../modes/hint.ts';
import { forecastsOf } from './forecast.ts';
import { switchCount } from './phrases.ts';

/** Why a hint is given. `preview` is the position with its switches made. */
export function explainHint({ reason, direction = 'up' }: Hint, preview: Position): string {
  switch (reason.type) {
    case 'sure-win':
      return `A sure win with ${switchCount(reason.switches)}.`;
    case 'best-found': {
      const found = `Best found: ${forecastsOf(preview)[direction].sentence}`;
      return reason.cutShortAt === undefined
        ? found
        : `${found} The search was cut short after all plans of ${switchCount(reason.cutShortAt)}.`;
    }
    case 'stray-switch':
      return 'That switch is no part of the solution.';
    case 'next-switch':
      return 'This is the next switch.';
    case 'ready':
      return 'The arrows are right.';
  }
}
