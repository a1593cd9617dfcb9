import type { Position } from '../../engine/position.ts';
import { isRationed, switchArrows, switchesTowards, unswitched } from '../../engine/switches.ts';
import { advise } from '../../solver/advice.ts';
import { outlooksOf } from '../words/outlook.ts';
import { switchCount } from '../words/phrases.ts';
import type { Hint } from './host.ts';

/** Where switches are free, a hint looks this many ahead. */
const FREE_SWITCHES = 4;
const HINT_WORK = 600_000;

/** The best plan for a turn of battle. */
export function battleHint(position: Position): Hint {
  // Energy that was spent this turn may be better spent elsewhere.
  const startsOver = isRationed(position);
  const start = startsOver ? unswitched(position) : position;
  const advice = advise(start, {
    switches: startsOver ? Infinity : FREE_SWITCHES,
    work: HINT_WORK,
  });
  const { switches, direction } = advice.plan;
  const { stray, missing } = switchesTowards(position, switches);

  const found = advice.isSureWin
    ? `A sure win with ${switchCount(switches.length)}.`
    : `Best found: ${outlooksOf(switchArrows(start, switches))[direction].sentence}`;
  const limit =
    advice.isCutShort && !advice.isSureWin
      ? ` The search was cut short after all plans of ${switchCount(advice.depth)}.`
      : '';
  return {
    switches: startsOver ? [...stray, ...missing] : missing,
    direction,
    says: found + limit,
  };
}
