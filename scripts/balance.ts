// Bots play seeded games. Usage: npm run balance -- [TABLE...] [--games N] [--shard 1/2]

import { battles, builds, dilemmas, keys } from './balance/battles.ts';
import { classic } from './balance/classic.ts';
import { feats, unlocks } from './balance/feats.ts';
import { dailies, endless, modifiers } from './balance/modifiers.ts';
import { TABLES } from './balance/options.ts';
import { aliens, doors, foresight, learners, powers, ranks, upgrades } from './balance/runs.ts';
import { runParts } from './parts.ts';

const ALL = {
  classic,
  learners,
  ranks,
  aliens,
  battles,
  dilemmas,
  powers,
  foresight,
  builds,
  doors,
  upgrades,
  keys,
  modifiers,
  dailies,
  endless,
  feats,
  unlocks,
};

await runParts(ALL, TABLES);
