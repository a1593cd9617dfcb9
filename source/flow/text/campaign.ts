import { ALIEN_KINDS } from '../../content/aliens.ts';
import type { Modifier } from '../../content/modifiers/modifier.ts';
import { ELITE } from '../../modes/campaign/encounters.ts';
import {
  battlesWon,
  FREE_HINTS,
  isEndless,
  type Run,
  scoreOf,
  scorePartsOf,
} from '../../modes/campaign/run.ts';
import {
  ACTS,
  actNumberOf,
  actOf,
  BATTLES,
  BATTLES_PER_PLANET,
} from '../../modes/campaign/schedule.ts';
import type { Block, MapPlanet } from '../frontend.ts';

export const ASSISTED = `A run with more than ${FREE_HINTS} hints counts as assisted: it has its own records, and earns no feat or rank.`;

export function heroName(stored: string): string {
  return ALIEN_KINDS.find(({ id }) => id === stored.toLowerCase())?.name ?? stored;
}

/** As in "Battle 3 of 12". An endless run has no last battle. */
export function battleName(run: Run): string {
  return `Battle ${run.path.length}${run.path.length > BATTLES ? '' : ` of ${BATTLES}`}`;
}

/** False if there are none, which leaves the line out of a summary. */
export function namesOf(modifiers: readonly Modifier[]): string | false {
  return modifiers.length > 0 && modifiers.map(({ name }) => name).join(', ');
}

/** The parts of the score, which add up to it. False if there are none. */
export function scoreText(run: Run): string | false {
  const { battles, moves, speed, life, hints } = scorePartsOf(run);
  const rank = scoreOf(run) - Math.max(0, battles + moves + speed + life + hints);
  const parts = { battles, 'great moves': moves, speed, life, hints, rank };
  const earned = Object.entries(parts).filter(([, points]) => points !== 0);
  return earned.length > 0 && earned.map(([name, points]) => `${name} ${points}`).join(', ');
}

/** The path so far, and what is known of the rest. An endless run shows only its latest planets. */
export function runMap(run: Run): Block {
  const won = battlesWon(run);
  const skipped = isEndless(run) ? actNumberOf(won + 1) - ACTS.length : 0;
  const planets = ACTS.map((_, index): MapPlanet => {
    const first = (skipped + index) * BATTLES_PER_PLANET;
    const act = actOf(first + 1);
    const planet = run.path[first]?.planet;
    const battles = Array.from({ length: BATTLES_PER_PLANET }, (_, stage) => {
      const battle = first + stage + 1;
      if (battle <= won) return run.path[battle - 1]?.encounter === ELITE ? 'elite' : 'won';
      return battle === won + 1 ? 'next' : 'ahead';
    });
    const name = planet?.name ?? act.planets.map((each) => each.name).join(' or ');
    const { id: boss = '', name: bossName = '' } = planet?.boss ?? {};
    return { id: planet?.id ?? '', name, battles, boss, bossName };
  });
  return { type: 'map', planets };
}
