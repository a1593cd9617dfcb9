import { namesEarnedBy } from '../../modes/campaign/heroes.ts';
import { BATTLES, planetOf } from '../../modes/campaign/planets.ts';
import { RANKS, rankOf } from '../../modes/campaign/ranks.ts';
import { battlesWon, type Run, runOutcome, scoreOf } from '../../modes/campaign/run.ts';
import { winsAtRank } from '../../storage/progress.ts';
import { chooseRun } from '../menus/campaign.ts';
import type { Block } from '../port.ts';
import type { Table } from '../table.ts';
import { upgradeNames } from '../words/campaign.ts';
import { page, paragraph, tallyTerms, terms } from '../words/pages.ts';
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
  port.show(
    page(
      isWon ? 'Victory!' : 'Defeat.',
      [summary, ...unlocksOf(run, isWon && winsAtRank(profile.records.read(), run.rank) === 1)],
      outcome,
    ),
  );
  return offerAnother(table, 'Another run?', () => chooseRun(table.context));
}

function unlocksOf({ tally, rank }: Run, isFirstWin: boolean): Block[] {
  const heroes = namesEarnedBy(tally);
  const opened = [...heroes, ...(isFirstWin && rank < RANKS.length ? [`rank ${rank + 1}`] : [])];
  return opened.length > 0 ? [paragraph(`This run earns you: ${opened.join(', ')}.`, 'amber')] : [];
}
