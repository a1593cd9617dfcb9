// A whole round in a few sentences, for a log that has room for only a few lines.

import { objectAt } from '../../engine/board.ts';
import type { EventSnapshot, GameEvent } from '../../engine/events.ts';
import { outcomeOf, type Position } from '../../engine/position.ts';
import { ENERGY } from '../../modes/campaign/traits.ts';
import { tollOf } from '../../solver/toll.ts';
import type { Message } from '../frontend.ts';
import { crossfireIn } from './crossfire.ts';
import { keptIn } from './kept.ts';
import { objectName, zombieName } from './narration.ts';
import { capitalize, listWith, plural } from './phrases.ts';

/**
 * A full wording names each zombie, and a grouped one joins those that did alike. A terse one drops
 * small words, and a bare one also drops what zombies did besides striking. The least tells only
 * of the harm done.
 */
const LENGTHS = ['full', 'grouped', 'terse', 'bare', 'least'] as const;

type Length = (typeof LENGTHS)[number];

const isTerse = (length: Length): boolean => length !== 'full' && length !== 'grouped';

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
      : [gathering, harm, earning, stopping, zombieTurns, crossfire, otherWounds, keeping]
    )
      .map((tell) => tell(round, length))
      .filter(Boolean)
      .map((sentence) => `${capitalize(sentence)}.`)
      .join(' '),
  );
  return { text, shorter };
}

function gathering({ move, events }: Round, length: Length): string {
  const arrows = move.filter(({ event }) => event.type === 'slide' && event.object.points).length;
  const attack = Math.max(...move.map(({ position }) => position.alien.attack));
  const { healing } = tollOf({ events });
  const taken = arrows > 0 ? plural(arrows, 'arrow') : 'no arrow';
  const power = events.find((event) => event.type === 'power')?.power.name;
  if (isTerse(length))
    return `${power ? `${power}, ` : ''}${taken}, ${attack} attack${healing > 0 ? `, +${healing} life` : ''}`;
  return `you ${power ? `use ${power}, and ` : ''}take ${taken}${attack > 0 ? ` for ${attack} attack` : ''}${healing > 0 ? `, and gain ${healing} life` : ''}`;
}

function harm(round: Round, length: Length): string {
  const [own, crossed] = splitByCrossfire(round);
  const none =
    isTerse(length) || losses(crossed, round.end, length) ? 'no damage' : 'no zombie is hurt';
  return losses(own, round.end, length) || none;
}

function crossfire(round: Round, length: Length): string {
  const text = losses(splitByCrossfire(round)[1], round.end, length);
  return text && `crossfire: ${isTerse(length) ? text.replace(/^zombies? /, '') : text}`;
}

/** The events of a round without its crossfire, and then that with the defeats that it brought. */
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
  const { damage, fallen } = tollOf({ events });
  const hurt = [...damage].filter(([digit, lost]) => lost > 0 && !fallen.has(digit));
  if (length === 'full') {
    const falls = [...fallen].map((digit) => `${zombieName(end, digit)} falls`);
    return listWith('and', [
      ...falls,
      ...hurt.map(([digit, lost]) => `${zombieName(end, digit)} loses ${lost}`),
    ]);
  }
  const lost = hurt.reduce((sum, [, each]) => sum + each, 0);
  return groups([
    [[...fallen], 'falls', 'fall'],
    [hurt.map(([digit]) => digit), `loses ${lost}`, `lose ${lost} in all`],
  ]);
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

function stopping({ move, events }: Round, length: Length): string {
  if (move.at(-1)?.event.type !== 'stop') return '';
  const last = move.findLast(({ event }) =>
    ['slide', 'border', 'bump', 'repel'].includes(event.type),
  );
  const hasRegrown = events.some(({ type }) => type === 'refill');
  const growth = isTerse(length) ? '; the trail regrows' : ', and new pieces grow on your trail';
  // Only a power stops the Alien with nothing in its way.
  if (last?.event.type === 'slide') return `you stop short${hasRegrown ? growth : ''}`;
  const obstacle = last ? obstacleOf(last, length) : 'the edge';
  const uncovered = move.at(-2)?.event;
  const find =
    uncovered?.type === 'uncover' && length === 'full'
      ? ` (it hid ${objectName(uncovered.object)})`
      : '';
  return `${obstacle} stops you${find}${hasRegrown ? growth : ''}`;
}

function obstacleOf({ event, position }: EventSnapshot, length: Length): string {
  if (event.type === 'repel')
    return length === 'full' ? zombieName(position, event.digit) : `zombie ${event.digit}`;
  const solid = event.type === 'bump' && objectAt(position.board, event.cell);
  return solid ? objectName(solid) : 'the edge';
}

/** What one zombie did in its turn. */
interface Deeds {
  readonly digit: number;
  readonly steps: readonly string[];
  /** Missing if it did not reach the Alien. */
  readonly damage: number | undefined;
  readonly hasMissed: boolean;
  readonly effects: readonly string[];
}

function deedsOf(digit: number, reply: readonly GameEvent[]): Deeds {
  const own = reply.filter(
    (event) => (event.type === 'wound' ? event.by : 'digit' in event && event.digit) === digit,
  );
  return {
    digit,
    steps: own.flatMap((event) =>
      event.type === 'walk' && !event.isShoved ? event.direction : [],
    ),
    damage: own.find((event) => event.type === 'wound')?.damage,
    hasMissed: own.some(({ type }) => type === 'miss'),
    effects: own.flatMap((event) => (event.type === 'effect' ? event.text : [])),
  };
}

function zombieTurns({ reply, end }: Round, length: Length): string {
  const all = end.zombies.map(({ digit }) => deedsOf(digit, reply));
  if (length === 'full') {
    const sentences = all.flatMap(({ digit, steps, damage, hasMissed, effects }) => {
      const walk =
        steps.length > 1 ? `takes ${steps.length} steps` : steps[0] && `steps ${steps[0]}`;
      const strike = damage
        ? `hits you for ${damage}`
        : damage === 0
          ? 'hits your shield'
          : hasMissed && 'misses';
      const parts = [walk, strike, ...effects].filter((part): part is string => Boolean(part));
      return parts.length > 0 ? `${zombieName(end, digit)} ${listWith('and', parts)}` : [];
    });
    return sentences.join('. ');
  }
  const digitsOf = (did: (deeds: Deeds) => boolean): number[] =>
    all.filter(did).map(({ digit }) => digit);
  const wounds = all.reduce((sum, { damage = 0 }) => sum + damage, 0);
  const strikes = groups([
    [digitsOf(({ damage }) => Boolean(damage)), `hits you for ${wounds}`, `hit you for ${wounds}`],
    [digitsOf(({ damage }) => damage === 0), 'hits your shield', 'hit your shield'],
    [digitsOf(({ hasMissed }) => hasMissed), 'misses', 'miss'],
  ]);
  const texts =
    length === 'bare' || length === 'least'
      ? []
      : [...new Set(all.flatMap(({ effects }) => effects))];
  const effects = texts.map((text) => {
    const digits = digitsOf(({ effects }) => effects.includes(text));
    return `${digits.length > 1 ? 'each of ' : strikes ? '' : 'zombie '}${digits.join(', ')} ${text}`;
  });
  return [strikes, ...effects].filter(Boolean).join('; ');
}

/** The harm that no zombie's strike did. */
function otherWounds({ events }: Round): string {
  const wounds = events
    .filter((event) => event.type === 'wound')
    .filter(({ by, damage }) => typeof by !== 'number' && damage > 0);
  const causes = new Set(wounds.map(({ by }) => (typeof by === 'number' ? '' : by.name)));
  return causes.size > 0
    ? `you lose ${tollOf({ events: wounds }).wounds} to ${listWith('and', [...causes])}`
    : '';
}

/** As in "zombies 1, 3 miss; 2 waits". Each group has its verb for one zombie and for several. */
function groups(all: readonly [digits: number[], one: string, many: string][]): string {
  return all
    .filter(([digits]) => digits.length > 0)
    .map(([digits, one, many], index) => {
      const noun = index > 0 ? '' : digits.length > 1 ? 'zombies ' : 'zombie ';
      return `${noun}${digits.toSorted().join(', ')} ${digits.length > 1 ? many : one}`;
    })
    .join('; ');
}
