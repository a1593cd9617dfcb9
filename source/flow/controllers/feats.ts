import { featsDoneBy } from '../../modes/campaign/feats/index.ts';
import type { Move } from '../../modes/campaign/feats/move.ts';
import type { Run } from '../../modes/campaign/run.ts';
import { earnsFeats, recordFeats } from '../../storage/feat-results.ts';
import type { Profile } from '../../storage/profile.ts';
import type { Context } from '../context.ts';
import type { Page } from '../frontend.ts';
import { featNews } from '../text/feats.ts';
import { paragraph } from '../text/pages.ts';
import { dateOf } from '../text/time.ts';

/** Records the feats of a move at once. Most moves do none that is new, and write nothing. */
export function awardFeats(move: Move, { profile: { records }, now }: Context): void {
  const done = featsDoneBy(move);
  if (done.length === 0) return;
  const known = records.read();
  if (!earnsFeats(known, move.after) || done.every(({ id }) => known.feats[id])) return;
  const date = dateOf(now());
  records.update((stored) => recordFeats(stored, move.after, done, date));
}

/** A move that ends a battle has no log after it, so its feats are told on the page that follows. */
export function withFeatNews(page: Page, run: Run, profile: Profile): Page {
  const news = featNews(profile, run).map(({ text, tone }) => paragraph(text, tone));
  return { ...page, blocks: [...news, ...page.blocks] };
}
