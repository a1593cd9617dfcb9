// What a run has shown the player.

import { idsOf } from '../../content/index.ts';
import type { Definition } from '../../engine/definitions.ts';
import { penaltyNewIn } from './endless.ts';
import { currentBattle } from './rules.ts';
import type { Run } from './run.ts';
import { featuredObjects, kindsMet, objectsMet, stageOf } from './schedule.ts';
import { crossfire, ENERGY } from './traits.ts';

/** What the player meets for the first time in the battle that is in play. */
export function introducedIn(run: Run): Definition[] {
  const { path, seed, alienKind, game, modifiers } = run;
  const penalty = penaltyNewIn(run, path.length);
  const before = path.slice(0, -1);
  const known: Definition[] = [...kindsMet(before, seed), ...objectsMet(before)];
  const kinds = new Set(game.position.zombies.map(({ kind }) => kind));
  const { planet } = currentBattle({ path });
  return [
    ...([[ENERGY, alienKind.power], [crossfire(1)]][path.length - 1] ?? []),
    ...[...featuredObjects(planet, path.length), ...kinds].filter((each) => !known.includes(each)),
    ...(stageOf(path.length) === 1 ? [planet.twist] : []),
    ...(path.length === 1 ? modifiers : []),
    ...(penalty ? [penalty] : []),
  ];
}

/** The ids of all that a run has shown, for the codex. */
export function idsMetIn({ path, upgrades, doors, seed }: Run): string[] {
  const offered = doors.flatMap(({ upgrade }) => upgrade ?? []);
  return idsOf([
    ...new Set(path.map(({ planet }) => planet)),
    ...kindsMet(path, seed),
    ...objectsMet(path),
    ...upgrades,
    ...offered,
  ]);
}
