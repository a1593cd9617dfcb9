import { itemAt } from '../../engine/board.ts';
import { sameCell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { switchArrows, undoing, unswitched } from '../../engine/switches.ts';
import { advise } from '../../solver/advice.ts';
import { outlooksOf } from '../words/outlook.ts';
import { switchCount } from '../words/phrases.ts';
import type { Hint } from './host.ts';

/** Where switches are free, a hint looks this many ahead. */
const FREE_SWITCHES = 4;
const HINT_WORK = 600_000;

/** The best plan for a turn of battle. */
export function battleHint(position: Position): Hint {
  const isRationed = Number.isFinite(position.alien.energy);
  // Energy that was spent this turn may be better spent elsewhere.
  const start = isRationed ? unswitched(position) : position;
  const advice = advise(start, {
    switches: isRationed ? Infinity : FREE_SWITCHES,
    work: HINT_WORK,
  });
  const { switches, direction } = advice.plan;
  const undone = isRationed
    ? undoing(position).filter(({ cell }) => !switches.some((kept) => sameCell(kept.cell, cell)))
    : [];
  const made = switches.filter(
    (order) => itemAt(position.board, order.cell)?.points !== order.direction,
  );

  const found = advice.isSureWin
    ? `A sure win with ${switchCount(switches.length)}.`
    : `Best found: ${outlooksOf(switchArrows(start, switches))[direction].sentence}`;
  const limit =
    advice.isCutShort && !advice.isSureWin
      ? ` The search was cut short after all plans of ${switchCount(advice.depth)}.`
      : '';
  return { proposal: { switches: [...undone, ...made], direction }, says: found + limit };
}
