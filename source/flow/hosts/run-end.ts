import { HEROES } from '../../modes/campaign/heroes.ts';
import { BATTLES, planetOf } from '../../modes/campaign/planets.ts';
import { rankOf } from '../../modes/campaign/ranks.ts';
import { battlesWon, type Run, runOutcome, scoreOf } from '../../modes/campaign/run.ts';
import type { Profile } from '../../storage/profile.ts';
import { highestOpenRank, isHeroOpen } from '../../storage/progress.ts';
import { chooseRun } from '../menus/campaign.ts';
import type { Block } from '../port.ts';
import type { Table } from '../table.ts';
import { howToUnlock, upgradeNames } from '../words/campaign.ts';
import { page, tallyTerms, terms } from '../words/pages.ts';
import { offerAnother } from './another.ts';
import type { Sequel } from './host.ts';

/** After the last battle of a run, won or lost: its summary, and the offer of another. */
export function endRun(run: Run, table: Table): Promise<Sequel> {
  const { port, profile } = table.context;
  const outcome = runOutcome(run);
  const isWon = outcome === 'victory';
  const summary = terms({
    Score: `${scoreOf(run)}, as ${run.hero.name} at rank ${run.rank} (${rankOf(run.rank).name})`,
    Battles: `${battlesWon(run)} of ${BATTLES} won${isWon ? '' : `, fell on ${planetOf(run.battle).name}`}`,
    ...tallyTerms(run.tally),
    Upgrades: upgradeNames(run),
    Seed: run.seed,
  });
  port.show(page(isWon ? 'Victory!' : 'Defeat.', [summary, unlocksOf(profile)], outcome));
  return offerAnother(table, 'Another run?', () => chooseRun(table.context));
}

/** What the next run can be played with, and what is left to earn. */
function unlocksOf(profile: Profile): Block {
  const open = HEROES.filter((hero) => isHeroOpen(profile, hero));
  const locked = HEROES.filter((hero) => !open.includes(hero));
  const rank = highestOpenRank(profile);
  return terms({
    Open: `${open.map(({ name }) => name).join(', ')}; ${rank > 1 ? `ranks 1 to ${rank}` : 'rank 1'}`,
    ...Object.fromEntries(locked.map((hero) => [hero.name, howToUnlock(hero)])),
  });
}
