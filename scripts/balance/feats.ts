// The bots never aim at a feat, so these tables show what comes by accident.

import { ALIEN_KINDS, type AlienKind } from '../../source/content/aliens.ts';
import type { Feat } from '../../source/modes/campaign/feats/feat.ts';
import { FEAT_GROUPS, featsDoneBy } from '../../source/modes/campaign/feats/index.ts';
import { moveOf } from '../../source/modes/campaign/feats/move.ts';
import { RANKS } from '../../source/modes/campaign/ranks.ts';
import { newRun, type Run } from '../../source/modes/campaign/run.ts';
import { type Bot, learnerBot } from '../../source/solver/bots.ts';
import { closedAliens, featsEarned, recordFeats } from '../../source/storage/feat-results.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { anyDoor, playRun } from '../bot-play.ts';
import { median, percent, printHeader, printRow } from '../statistics.ts';
import { SEEDS, shareOf } from './options.ts';
import { isWon, PLANNER } from './rows.ts';

const BOTS: [string, Bot][] = [
  ['Learner', learnerBot],
  ['Planner', PLANNER],
];
/** A career is this many runs in a row, and `--games` gives a tenth as many careers. */
const CAREER = 30;

function playForFeats(start: Run, bot: Bot): { run: Run; done: Feat[] } {
  const done: Feat[] = [];
  const run = playRun(start, bot, anyDoor, (after, steps, before) =>
    done.push(...featsDoneBy(moveOf(before, after, steps))),
  );
  return { run, done };
}

export function feats(): void {
  const bots = shareOf(BOTS);
  const played = bots.map(([, bot]) =>
    SEEDS.map((seed, index) =>
      playForFeats(newRun(ALIEN_KINDS[index % ALIEN_KINDS.length] as AlienKind, 1, seed), bot),
    ),
  );
  printHeader('Runs at rank 1 that earn', ...bots.map(([name]) => name));
  for (const { alienKind, feats } of FEAT_GROUPS) {
    const able = played.map((runs) =>
      runs.filter(({ run }) => !alienKind || run.alienKind === alienKind),
    );
    for (const feat of feats)
      printRow(
        feat.name,
        ...able.map((runs) => percent(runs.map(({ done }) => done.includes(feat)))),
      );
  }
}

/** Where a player stands after a run. */
interface Progress {
  readonly isWon: boolean;
  readonly feats: number;
  readonly unlocked: number;
}

/** A new player who always takes the alien with the fewest runs, and the highest open rank. */
function playCareer(bot: Bot, seed: string): Progress[] {
  const records = openProfile(undefined).records.read();
  const played: AlienKind[] = [];
  const runsOf = (kind: AlienKind): number => played.filter((each) => each === kind).length;
  let rank = 1;
  return Array.from({ length: CAREER }, (_, index) => {
    const open = ALIEN_KINDS.filter((kind) => !closedAliens(records).includes(kind));
    const alienKind = open.reduce((best, each) => (runsOf(each) < runsOf(best) ? each : best));
    played.push(alienKind);
    const { run, done } = playForFeats(newRun(alienKind, rank, `${seed}/${index}`), bot);
    recordFeats(records, run, done, '');
    if (isWon(run)) rank = Math.min(rank + 1, RANKS.length);
    return {
      isWon: isWon(run),
      feats: featsEarned(records).length,
      unlocked: records.heroes.length,
    };
  });
}

export function unlocks(): void {
  const stages = [1, 5, 10, 20, CAREER];
  printHeader(
    'Feats, aliens unlocked (medians)',
    ...stages.map((runs) => `After run ${runs}`),
    'At the first win',
    'First wins with one or two aliens unlocked',
  );
  for (const [name, bot] of shareOf(BOTS)) {
    const careers = SEEDS.filter((_, index) => index % 10 === 0).map((seed) =>
      playCareer(bot, seed),
    );
    const firstWins = careers.flatMap((career) => career.find(({ isWon }) => isWon) ?? []);
    printRow(
      name,
      ...stages.map((runs) => medians(careers.flatMap((career) => career[runs - 1] ?? []))),
      medians(firstWins),
      percent(firstWins.map(({ unlocked }) => unlocked === 1 || unlocked === 2)),
    );
  }
}

function medians(players: readonly Progress[]): string {
  return `${median(players.map(({ feats }) => feats))}, ${median(players.map(({ unlocked }) => unlocked))}`;
}
