import { isAlive, type Position } from '../../engine/position.ts';
import { isPowerReady } from '../../engine/power.ts';
import type { Hint } from '../../modes/hint.ts';
import type { PuzzleLine } from '../../modes/puzzle/lines.ts';
import { forecastOf } from './forecast.ts';
import { zombieName } from './narration.ts';
import { switchCount } from './phrases.ts';

/** Why a hint is given. `preview` is the position with its plan made. */
export function explainHint({ reason, aim, direction = 'up' }: Hint, preview: Position): string {
  const power = preview.rules.power?.name;
  switch (reason.type) {
    case 'sure-win':
      return `A sure win with ${aim ? `${power} and ` : ''}${switchCount(reason.switches)}.`;
    case 'best-found': {
      const found = `Best found${aim ? `, with ${power}` : ''}: ${forecastOf(preview, direction).sentence}`;
      // A search with a power is never complete, so saying so each time would only fill the log.
      return reason.cutShortAt === undefined || isPowerReady(preview)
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
