// Where a move's attack, damage and change of life come from. Every total is the sum of its parts.

import type { GameEvent } from '../../engine/events.ts';
import { type Position, zombieWithDigit } from '../../engine/position.ts';
import type { Ending } from '../../solver/aftermath.ts';
import type { Tone } from '../frontend.ts';
import { crossfireIn } from './crossfire.ts';
import { keptIn } from './kept.ts';
import { zombieName } from './narration.ts';
import { signed } from './phrases.ts';

const TOTALS = {
  attack: { label: 'Attack', tone: 'attack' },
  damage: { label: 'Damage', tone: 'accent' },
  mending: { label: 'Zombies regain', tone: 'special' },
  life: { label: 'Your life', tone: 'plain' },
  kept: { label: 'Attack next move', tone: 'attack' },
  energy: { label: 'Energy next turn', tone: 'energy' },
  shield: { label: 'Shield', tone: 'energy' },
} as const;

type Total = keyof typeof TOTALS;

const CROSSFIRE = 'Crossfire';

/** The rows of parts that a total gets before the lesser totals are shown. */
const FIRST_PARTS = 4;

/** All that one source adds to a total. */
interface Part {
  readonly name: string;
  readonly count: number;
  readonly amount: number;
}

/** The parts of each total, the largest first. */
export type Account = ReadonlyMap<Total, readonly Part[]>;

type Entry = [Total, name: string, amount: number];

/** A total, or one of the parts under it. */
export interface AccountLine {
  readonly label: string;
  readonly amount: string;
  readonly tone: Tone;
  readonly isPart: boolean;
}

export function accountOf(before: Position, { events, position, life }: Ending): Account {
  const account = new Map(Object.keys(TOTALS).map((total) => [total as Total, [] as Part[]]));
  const partsOf = (total: Total): Part[] => account.get(total) as Part[];
  const add = (total: Total, name: string, amount: number): void => {
    const parts = partsOf(total);
    const at = parts.findIndex((part) => part.name === name);
    const known = parts[at] ?? { count: 0, amount: 0 };
    if (amount !== 0)
      parts[at === -1 ? parts.length : at] = {
        name,
        count: known.count + 1,
        amount: known.amount + amount,
      };
  };
  add('attack', 'Kept', before.alien.attack);
  for (const entry of entriesOf(events, position)) add(...entry);
  for (const { cause, amount } of keptIn(events, position)) add('kept', cause.name, amount);
  // Zombies that act at random have no events yet, and a zombie's healing has none with an amount.
  const rest = life - before.alien.life - sumOf(partsOf('life'));
  add('life', rest < 0 ? 'Zombies' : 'Revival', rest);
  const lost = before.zombies.reduce(
    (sum, { digit, life }) => sum + life - (zombieWithDigit(position, digit)?.life ?? 0),
    0,
  );
  add('mending', '', Math.max(0, sumOf(partsOf('damage')) - lost));
  for (const parts of account.values())
    parts.sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
  return account;
}

export function hasCrossfire(account: Account): boolean {
  return account.get('damage')?.some(({ name }) => name === CROSSFIRE) ?? false;
}

function* entriesOf(events: readonly GameEvent[], position: Position): Generator<Entry> {
  const crossfire = crossfireIn(events, position);
  let boosts: Entry[] = [];
  let hasStopped = false;
  for (const event of events) {
    if (event.type === 'stop') hasStopped = true;
    else if (event.type === 'gain' && !(event.stat === 'attack' && hasStopped))
      yield [event.stat, event.cause.name, event.amount];
    else if (event.type === 'boost' && event.amount > 0)
      boosts.push(['damage', event.cause.name, event.amount]);
    else if (event.type === 'hit') {
      const name = crossfire.has(event) ? CROSSFIRE : (event.cause?.name ?? 'Ram');
      const base = boosts.reduce((force, [, , amount]) => force - amount, event.force);
      yield* cutTo(event.damage, [['damage', name, Math.max(0, base)], ...boosts]);
      boosts = [];
    } else if (event.type === 'wound') {
      const { by, damage } = event;
      yield ['life', typeof by === 'number' ? zombieName(position, by) : by.name, -damage];
    }
  }
}

/** A blow may be more than its zombie can lose. Its last parts then count for less, or for nothing. */
function cutTo(damage: number, parts: readonly Entry[]): Entry[] {
  let left = damage;
  return parts.map(([total, name, amount]) => {
    const counted = Math.min(amount, left);
    left -= counted;
    return [total, name, counted];
  });
}

/**
 * An account in at most `height` lines. Where room is short the smallest parts are merged, or a
 * total goes without its parts, so whatever is shown adds up.
 */
export function accountLines(account: Account, height: number): AccountLine[] {
  const shown = new Map<Total, readonly Part[]>();
  const offer = (totals: readonly Total[], rows: number): void => {
    for (const total of totals) {
      const all = account.get(total) ?? [];
      const wanted = new Map(shown).set(total, merged(all, rows));
      const lines = [...wanted.values()].reduce((sum, { length }) => sum + 1 + length, 0);
      if (all.length > 0 && lines <= height) shown.set(total, merged(all, rows));
    }
  };
  offer(['life', 'damage', 'attack'], 0);
  for (const total of ['life', 'attack', 'damage'] as const)
    for (let rows = 1; rows <= FIRST_PARTS; rows++) offer([total], rows);
  offer(['kept', 'mending', 'energy', 'shield'], 0);
  for (let rows = FIRST_PARTS + 1; rows < height; rows++)
    offer(['life', 'attack', 'damage', 'kept'], rows);
  return [...account].flatMap(([total, all]) => {
    const parts = shown.get(total)?.map((part) => partLine(total, part));
    return parts ? [lineOf(total, TOTALS[total].label, sumOf(all), false), ...parts] : [];
  });
}

/** A sentence for each total that has several parts, with all of them. */
export function accountSentences(account: Account): string[] {
  return splitTotals(account).map(([total, parts]) => {
    const sum = lineOf(total, TOTALS[total].label, sumOf(parts), false);
    const lines = parts.map((part) => partLine(total, part));
    return `${sum.label} ${sum.amount}: ${lines.map(({ label, amount }) => `${amount} from ${label}`).join(', ')}.`;
  });
}

/** Whether `accountLines` leaves out a part that `accountSentences` tells. */
export function hidesParts(account: Account, height: number): boolean {
  const shown = new Set(accountLines(account, height).map(({ label, amount }) => label + amount));
  return splitTotals(account)
    .flatMap(([total, parts]) => parts.map((part) => partLine(total, part)))
    .some(({ label, amount }) => !shown.has(label + amount));
}

function splitTotals(account: Account): [Total, readonly Part[]][] {
  return [...account].filter(([, parts]) => parts.length > 1);
}

function partLine(total: Total, { name, count, amount }: Part): AccountLine {
  return lineOf(total, count > 1 ? `${name} ×${count}` : name, amount, true);
}

/** The parts in so many rows. There are none if the merged row would hold most of the total. */
function merged(parts: readonly Part[], rows: number): readonly Part[] {
  if (parts.length <= rows) return parts;
  const [named, rest] = [parts.slice(0, Math.max(0, rows - 1)), parts.slice(Math.max(0, rows - 1))];
  const weightOf = (some: readonly Part[]): number =>
    some.reduce((sum, { amount }) => sum + Math.abs(amount), 0);
  if (weightOf(rest) > weightOf(named)) return [];
  return [...named, { name: `${rest.length} others`, count: 1, amount: sumOf(rest) }];
}

function lineOf(total: Total, label: string, amount: number, isPart: boolean): AccountLine {
  const isGain = total === 'energy' || total === 'shield';
  if (total !== 'life')
    return {
      label,
      amount: isGain ? signed(amount) : String(amount),
      tone: TOTALS[total].tone,
      isPart,
    };
  const tone = amount < 0 ? 'bad' : isPart ? 'good' : 'plain';
  return { label, amount: signed(amount), tone, isPart };
}

function sumOf(parts: readonly Part[]): number {
  return parts.reduce((sum, { amount }) => sum + amount, 0);
}
