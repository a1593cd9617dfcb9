// What a player is told as a turn of a run begins.

import { ZIB } from '../../content/aliens.ts';
import { WHIRLWIND } from '../../content/modifiers/cruel.ts';
import type { Definition } from '../../engine/definitions.ts';
import { outcomeOf } from '../../engine/position.ts';
import { FIGHT } from '../../modes/campaign/encounters.ts';
import { introducedIn } from '../../modes/campaign/met.ts';
import { RANKS, rankOf } from '../../modes/campaign/ranks.ts';
import { currentBattle } from '../../modes/campaign/rules.ts';
import type { Run } from '../../modes/campaign/run.ts';
import { miasma } from '../../modes/campaign/traits.ts';
import type { Context } from '../context.ts';
import type { Advice, Message } from '../frontend.ts';
import { challengeOpening } from './challenge.ts';
import { featNews } from './feats.ts';
import { mergeByName } from './pages.ts';
import { crossfireOf } from './run-rules.ts';
import { ARROWS_RETURN, powerOpening } from './tutorial.ts';

export function turnAdvice(run: Run, { profile }: Context, isOpening: boolean): Advice {
  const messages = [
    ...news(run, isOpening),
    ...(isOpening ? aboutRank(run) : featNews(profile, run)),
  ];
  if (!isOpening || run.tally.moves > 0) return { typed: messages, keys: messages };
  const { typed, keys } = powerOpening(run.alienKind.power);
  return {
    typed: [...messages, ...typed],
    // Whoever has another alien knows about ranks, and the log is short.
    keys: isTaughtByKeys(run) ? messages : [...news(run, isOpening), ...keys],
  };
}

export function isTaughtByKeys({ alienKind, path }: Run): boolean {
  return alienKind === ZIB && path.length === 1;
}

export function news(run: Run, isOpening: boolean): Message[] {
  const { position } = run.game;
  if (outcomeOf(position)) return [];
  const { miasmaTurn } = rankOf(run.rank);
  const { encounter } = currentBattle(run);
  const things: (Definition & { summary?: string })[] = [
    ...(isOpening && encounter !== FIGHT ? [encounter] : []),
    ...(position.turnNumber === 1 ? mergeByName(introducedIn(run)) : []),
    ...(position.turnNumber === miasmaTurn - 1 ? [miasma(miasmaTurn)] : []),
  ];
  // A small log shows only its last lines, and a rule of every battle matters most.
  const { id } = crossfireOf(run);
  const ordered = things.toSorted((a, b) => Number(a.id === id) - Number(b.id === id));
  const messages = ordered.map(
    ({ name, description, summary }): Message => ({
      text: `${name}: ${description}`,
      // A small window's log has room for about four lines.
      brief: summary && things.length > 2 ? `${name}: ${summary.replace(/\.$/, '')}.` : undefined,
      tone: 'accent',
    }),
  );
  if (isOpening) messages.push(...challengeOpening(run));
  // Under Whirlwind a switch does not stay, and its own words say so.
  const isTipDue = run.tally.moves === 1 && !run.modifiers.includes(WHIRLWIND);
  return isTipDue ? [...messages, { text: ARROWS_RETURN, tone: 'accent' }] : messages;
}

/** The header names the rank, and a first run is never asked for one. It fits one line of the log. */
function aboutRank({ rank, tally, modifiers, rival }: Run): Message[] {
  return tally.moves === 0 && modifiers.length === 0 && !rival
    ? [{ text: `Rank is the difficulty: this is ${rank} of ${RANKS.length}.` }]
    : [];
}

/** It is shorter in a run with modifiers, so that a small sidebar has room to name them. */
export function firstLesson({ tally, modifiers }: Run): string | undefined {
  if (tally.moves > 0) return undefined;
  return modifiers.length > 0
    ? 'Defeat every zombie.'
    : 'Defeat every zombie. A switch costs 1 energy. Tiles marked ! hurt if you stop there.';
}
