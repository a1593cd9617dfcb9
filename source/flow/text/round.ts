// A whole round in a few sentences, for a log that has room for only a few lines.

import { objectAt } from '../../engine/board.ts';
import type { EventSnapshot, GameEvent } from '../../engine/events.ts';
import { EMPTY } from '../../engine/objects.ts';
import { outcomeOf, type Position } from '../../engine/position.ts';
import { ENERGY } from '../../modes/campaign/traits.ts';
import { totalsOf } from '../../solver/totals.ts';
import type { Message } from '../frontend.ts';
import { crossfireIn } from './crossfire.ts';
import { keptIn } from './kept.ts';
import { objectName, zombieName } from './narration.ts';
import { capitalize, listWith, plural } from './phrases.ts';
import { isTerse, LENGTHS, type Length } from './round-lengths.ts';
import { clausesOf, type Group, zombieTurns } from './round-zombies.ts';

/** A round's steps, cut where the Alien stops. */
interface Round {
  readonly move: readonly EventSnapshot[];
  readonly reply: readonly GameEvent[];
  readonly events: readonly GameEvent[];
  readonly end: Position;
}

export function summarizeRound(steps: readonly EventSnapshot[]): Message | undefined {
  const end = steps.at(-1)?.position;
  if (!end) return undefined;
  const events = steps.map(({ event }) => event);
  const cut = events.findIndex(({ type }) => type === 'stop') + 1 || events.length;
  const round = { move: steps.slice(0, cut), reply: events.slice(cut), events, end };
  const [text = '', ...shorter] = LENGTHS.map((length) =>
    (length === 'least'
      ? [harm, zombieTurns, crossfire, otherWounds]
      : [gathering, harm, earning, stopping, regrowth, zombieTurns, crossfire, otherWounds, keeping]
    )
      .flatMap((tell) => tell(round, length))
      .filter(Boolean)
      .map((sentence) => `${capitalize(sentence)}.`)
      .join(' '),
  );
  return { text, shorter };
}

function gathering({ move, events }: Round, length: Length): string {
  const arrows = move.filter(({ event }) => event.type === 'slide' && event.object.points).length;
  const attack = Math.max(...move.map(({ position }) => position.alien.attack));
  const { healing } = totalsOf({ events });
  const taken = arrows > 0 ? plural(arrows, 'arrow') : 'no arrow';
  const power = events.find((event) => event.type === 'power')?.power.name;
  if (isTerse(length))
    return `${power ? `${power}, ` : ''}${taken}, ${attack} attack${healing > 0 ? `, +${healing} life` : ''}`;
  const gathered = attack > 0 ? ` ${arrows > 0 ? 'for' : 'but have'} ${attack} attack` : '';
  return `you ${power ? `use ${power}, and ` : ''}take ${taken}${gathered}${healing > 0 ? `, and gain ${healing} life` : ''}`;
}

function harm(round: Round, length: Length): string {
  const [own, crossed] = splitByCrossfire(round);
  const usual = isTerse(length) ? 'no damage' : 'no zombie is hurt';
  const none = losses(crossed, round.end, length) ? 'you hit none' : usual;
  return losses(own, round.end, length) || none;
}

function crossfire(round: Round, length: Length): string {
  const text = losses(splitByCrossfire(round)[1], round.end, length);
  return text && `crossfire: ${text}`;
}

/** Splits a round's events in two. The second part is the crossfire, with the defeats that it caused. */
function splitByCrossfire({ events, end }: Round): [GameEvent[], GameEvent[]] {
  const hits = crossfireIn(events, end);
  const isCrossfire = (event: GameEvent): boolean => {
    if (event.type !== 'defeat') return hits.has(event);
    const blow = events.findLast((each) => each.type === 'hit' && each.digit === event.digit);
    return blow !== undefined && hits.has(blow);
  };
  return [events.filter((event) => !isCrossfire(event)), events.filter(isCrossfire)];
}

function losses(events: readonly GameEvent[], end: Position, length: Length): string {
  const { damage, fallen } = totalsOf({ events });
  const hurt = [...damage].filter(([digit, lost]) => lost > 0 && !fallen.has(digit));
  if (length === 'full') {
    const falls = [...fallen].map((digit) => `${zombieName(end, digit)} falls`);
    return listWith('and', [
      ...falls,
      ...hurt.map(([digit, lost]) => `${zombieName(end, digit)} loses ${lost}`),
    ]);
  }
  const lost = hurt.reduce((sum, [, each]) => sum + each, 0);
  const groups: Group[] = [
    [[...fallen], 'falls', 'fall'],
    [hurt.map(([digit]) => digit), `loses ${lost}`, `lose ${lost} in all`],
  ];
  return clausesOf(groups, end, length).join(', and ');
}

function keeping({ events, end }: Round, length: Length): string {
  const amount = keptIn(events, end).reduce((sum, gain) => sum + gain.amount, 0);
  if (amount === 0) return '';
  return isTerse(length) ? `${amount} attack kept` : `you keep ${amount} attack for your next move`;
}

/** The energy beyond what every turn brings. A decided board has no turn to spend it in. */
function earning({ events, end }: Round, length: Length): string {
  let amount = 0;
  let occasion = '';
  const reasons = new Set<string>();
  for (const event of events) {
    if (event.type === 'defeat') occasion = 'KO';
    if (event.type === 'take') occasion = 'long route';
    if (event.type !== 'gain' || event.stat !== 'energy') continue;
    amount += event.amount;
    // The rule's own name does not say what it rewards. The event before the gain does.
    reasons.add(event.cause.id === ENERGY.id ? occasion : event.cause.name);
  }
  if (amount === 0 || outcomeOf(end)) return '';
  const why = length === 'bare' ? '' : ` (${[...reasons].join(', ')})`;
  return isTerse(length) ? `+${amount} energy${why}` : `you earn ${amount} extra energy${why}`;
}

function stopping({ move }: Round, length: Length): string {
  if (move.at(-1)?.event.type !== 'stop') return '';
  const last = move.findLast(({ event }) =>
    ['slide', 'border', 'bump', 'repel'].includes(event.type),
  );
  // Only a power stops the Alien with nothing in its way.
  if (last?.event.type === 'slide') return 'you stop short';
  const stop = `${last ? obstacleOf(last) : 'the edge'} stops you`;
  const found = move.at(-2)?.event;
  if (found?.type !== 'uncover' || length !== 'full') return stop;
  return `${stop} and crumbles${found.object === EMPTY ? '' : `, leaving ${objectName(found.object)}`}`;
}

function regrowth({ events }: Round, length: Length): string {
  if (!events.some(({ type }) => type === 'refill')) return '';
  return isTerse(length) ? 'the trail regrows' : 'new pieces grow on your trail';
}

function obstacleOf({ event, position }: EventSnapshot): string {
  if (event.type === 'repel') return zombieName(position, event.digit);
  const solid = event.type === 'bump' && objectAt(position.board, event.cell);
  return solid ? objectName(solid) : 'the edge';
}

/** The harm that no zombie's strike did. */
function otherWounds({ events }: Round): string {
  const wounds = events
    .filter((event) => event.type === 'wound')
    .filter(({ by, damage }) => typeof by !== 'number' && damage > 0);
  const causes = new Set(wounds.map(({ by }) => (typeof by === 'number' ? '' : by.name)));
  return causes.size > 0
    ? `you lose ${totalsOf({ events: wounds }).wounds} to ${listWith('and', [...causes])}`
    : '';
}
