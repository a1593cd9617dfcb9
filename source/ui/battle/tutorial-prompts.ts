// The tutorial's prompt for the next key. It is worked out from the plan, so it changes with each key.

import { sameCell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import type { Coaching } from '../../flow/frontend.ts';
import { isPowerReady, objectAt } from '../../flow/queries.ts';
import { hasCrossfire } from '../../flow/text/account.ts';
import { capitalize } from '../../flow/text/phrases.ts';
import {
  CROSSFIRE_PROMPT,
  DIRECTION_KEY_NAMES,
  POWER_PROMPTS,
  PROMPTS,
} from '../../flow/text/tutorial.ts';
import type { Plan } from '../../solver/search.ts';
import type { Aiming } from './aiming.ts';
import type { PlanView } from './plan.ts';

export function promptFor({ plan, isFirst }: Coaching, view: PlanView, position: Position): string {
  const { forecast, index } = view;
  if (!forecast) return PROMPTS.aim(plan ? capitalize(plan.direction) : DIRECTION_KEY_NAMES);
  if (forecast.wins === 'surely') return isFirst ? PROMPTS.firstGo : PROMPTS.go;
  if (plan) return guidance(plan, view, position);
  if (position.rules.zombiesAct) return PROMPTS.battle;
  if (index > 0) return PROMPTS.steer;
  return forecast.arrows.length > 0 ? PROMPTS.aim(DIRECTION_KEY_NAMES) : PROMPTS.noArrow;
}

/** It waits until a route is aimed, so that the news and the last round can be read first. */
export function firstBattlePromptFor(
  aiming: Aiming | undefined,
  view: PlanView | undefined,
  position: Position,
): string | undefined {
  if (aiming) return aiming.isPicked ? POWER_PROMPTS.point : POWER_PROMPTS.move;
  if (position.armed) return POWER_PROMPTS.armed;
  if (view?.forecast && hasCrossfire(view.forecast.account())) return CROSSFIRE_PROMPT;
  const isDue = view?.forecast && view.forecast.wins !== 'surely' && isPowerReady(position);
  return isDue ? POWER_PROMPTS.start : undefined;
}

function guidance(plan: Plan, { forecast, places, index }: PlanView, position: Position): string {
  const cell = places[index];
  const isAstray = position.switched.length > 0 || forecast?.direction !== plan.direction;
  if (!cell || (index === 0 && position.switched.length === 0))
    return PROMPTS.aim(capitalize(plan.direction));
  if (isAstray) return PROMPTS.stepBack;
  const wanted = plan.switches.find((each) => sameCell(each.cell, cell))?.direction;
  const points = objectAt(position.board, cell)?.points ?? plan.direction;
  return wanted ? PROMPTS.switch(capitalize(wanted)) : PROMPTS.keep(capitalize(points));
}
