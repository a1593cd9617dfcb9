// What a challenge says about the friend who sent it.

import { hasEveryResult, summaryOfRun } from '../../modes/campaign/challenge.ts';
import {
  compareRuns,
  MOST_TURNS,
  type Rival,
  type RunSummary,
  winsIn,
} from '../../modes/campaign/rival.ts';
import { isEndless, type Run, runOutcome } from '../../modes/campaign/run.ts';
import { BATTLES } from '../../modes/campaign/schedule.ts';
import type { Block, Message, Page } from '../frontend.ts';
import { paragraph } from './pages.ts';
import { plural } from './phrases.ts';

const MISMATCH_TEXTS: Readonly<Record<NonNullable<Rival['mismatch']>, string>> = {
  'other-rules': "Your friend's version has other rules, so the boards may differ.",
  'other-content':
    "This version lacks your friend's alien, rank or a modifier, so the run differs.",
};

/** It fits one line of a small window's log. */
const BRIEF_MISMATCH = 'Made by another version: the run may differ.';

/** What there is to beat, said as the first battle opens. */
export function challengeOpening({ rival, path }: Run): Message[] {
  if (!rival || path.length > 1) return [];
  const { battles, mismatch } = rival;
  const won = winsIn(battles);
  const reach = won === BATTLES ? `won all ${BATTLES} battles` : `fell in battle ${won + 1}`;
  return [
    {
      text: `To beat: your friend ${reach}, with ${pointsOf(rival)}.`,
      brief: `To beat: ${plural(won, 'battle')}, ${pointsOf(rival)}.`,
      tone: 'special',
    },
    ...(mismatch
      ? [{ text: MISMATCH_TEXTS[mismatch], brief: BRIEF_MISMATCH, tone: 'bad' as const }]
      : []),
  ];
}

/** Adds the friend to the page that follows a battle. The challenge is over once the run is won. */
export function withRival(page: Page, run: Run): Page {
  const { rival } = run;
  if (!rival || isEndless(run)) return page;
  if (!runOutcome(run))
    return { ...page, blocks: [paragraph(standingText(run, rival), 'special'), ...page.blocks] };
  // Only a typed board can have a rival and yet lack results.
  if (!hasEveryResult(run)) return page;
  // The table shows how far the run got, so a defeat needs no map. A victory draws its bosses from it.
  const rest = page.blocks.filter(({ type }) => type !== 'map' || runOutcome(run) === 'victory');
  return { ...page, blocks: [...comparison(summaryOfRun(run), rival), ...rest] };
}

/** How the friend stood after the battle that has just been won. It fits one line. */
function standingText({ path, results }: Run, { battles }: Rival): string {
  const [own, theirs] = [results.at(-1), battles[path.length - 1]];
  if (!theirs) return `You are past your friend, who fell in battle ${battles.length}.`;
  const turns = `${plural(theirs.turns, 'turn')}${theirs.turns === MOST_TURNS ? ' or more' : ''}`;
  if (theirs.life === 0) return `You have passed your friend, who fell here after ${turns}.`;
  const yours = own ? ` You: ${plural(own.turns, 'turn')}, ${own.life}%.` : '';
  return `Your friend won this in ${turns}, with ${theirs.life}% life.${yours}`;
}

function comparison(own: RunSummary, rival: Rival): Block[] {
  const battles = Array.from(
    { length: Math.max(own.battles.length, rival.battles.length) },
    (_, index) => index,
  );
  const rowOf = (name: string, run: RunSummary): string[] => [
    name,
    ...battles.map((index) => String(run.battles[index]?.life ?? '-')),
    String(run.score),
  ];
  const headings = ['Life %', ...battles.map((index) => String(index + 1)), 'Score'];
  return [
    paragraph(verdictOf(own, rival), 'special'),
    { type: 'table', rows: [headings, rowOf('You', own), rowOf('Friend', rival)] },
  ];
}

function verdictOf(own: RunSummary, rival: Rival): string {
  const lead = compareRuns(own, rival);
  const [winner, loser] = lead > 0 ? [own, rival] : [rival, own];
  const [most, fewest] = [winsIn(winner.battles), winsIn(loser.battles)];
  const margin =
    most > fewest
      ? `${plural(most, 'battle')} to ${fewest}`
      : `${winner.score} points to ${loser.score}`;
  const verdict =
    lead === 0
      ? `The challenge is a draw, at ${plural(own.score, 'point')} each.`
      : `${lead > 0 ? 'You win' : 'Your friend wins'} the challenge, by ${margin}.`;
  return [verdict, assistanceText(own, rival), rival.mismatch && MISMATCH_TEXTS[rival.mismatch]]
    .filter(Boolean)
    .join(' ');
}

function assistanceText(own: RunSummary, rival: Rival): string | false {
  if (own.isAssisted) return rival.isAssisted ? 'Both were assisted.' : 'You were assisted.';
  return rival.isAssisted && 'Your friend was assisted.';
}

function pointsOf({ score, isAssisted }: Rival): string {
  return `${plural(score, 'point')}${isAssisted ? ' (assisted)' : ''}`;
}
