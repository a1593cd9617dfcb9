import { isAlive, type Position } from '../../engine/position.ts';
import type { Hint } from '../../modes/hint.ts';
import type { PuzzleLine } from '../../modes/puzzle/lines.ts';
import { forecastOf } from './forecast.ts';
import { zombieName } from './narration.ts';
import { switchCount } from './phrases.ts';

/** Why a hint is given. `preview` is the position with its switches made. */
export function explainHint({ reason, direction = 'up' }: Hint, preview: Position): string {
  switch (reason.type) {
    case 'sure-win':
      return `A sure win with ${switchCount(reason.switches)}.`;
    case 'best-found': {
      const found = `Best found: ${forecastOf(preview, direction).sentence}`;
      return reason.cutShortAt === undefined
        ? found
        : `${found} The search was cut short after trying every plan with up to ${switchCount(reason.cutShortAt)}.`;
    }
    case 'stray-switch':
      return 'That switch is not part of the solution.';
    case 'next-switch':
      return 'This is the next switch.';
    case 'ready':
      return 'The arrows are all set.';
  }
}

/** What can be told of a solution without giving a switch away. */
export function nudgesFor({ plans, events }: PuzzleLine, position: Position): string[] {
  const first = events.find((event) => event.type === 'defeat');
  return [
    `Start by going ${plans[0]?.direction}.`,
    ...(first && position.zombies.filter(isAlive).length > 1
      ? [`${zombieName(position, first.digit)} falls first.`]
      : []),
  ];
}
