// What the sidebar says of the Alien and of each zombie.

import type { GameEvent } from '../../engine/events.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { isAlive, phaseCountOf } from '../../flow/queries.ts';
import { changedLifeOf, type DescribedForecast } from '../../flow/text/forecast.ts';
import type { Range } from '../../solver/range.ts';
import { shortNumber } from '../marks.ts';
import type { FighterProps } from './Fighter.tsx';

/** Whose turn it is: a zombie's digit, or the Alien's. */
export type Actor = number | 'alien' | undefined;

export function actorOf(event: GameEvent | undefined): Actor {
  if (!event) return 'alien';
  if (event.type === 'refill') return undefined;
  if (event.type === 'wound') return typeof event.by === 'number' ? event.by : undefined;
  if (event.type === 'walk') return event.isShoved ? 'alien' : event.digit;
  return event.type === 'stay' || event.type === 'miss' ? event.digit : 'alien';
}

/** What the list of fighters is made from. */
export interface Lineup {
  readonly alien: BoardPresentation['alien'];
  readonly position: Position;
  readonly forecast: DescribedForecast | undefined;
  /** Who is acting, or being pointed at. */
  readonly lit: Actor;
  readonly width: number;
}

/** The size of each one's portrait, or 0 for none. Without a size of its own, a boss is listed as any zombie. */
export interface Portraits {
  readonly usual: number;
  readonly boss?: number;
}

export function fightersOf(
  { alien, position, forecast, lit, width }: Lineup,
  portraits: Portraits,
): FighterProps[] {
  const { zombies, rules } = position;
  const texts = zombies.map(
    ({ attack, range }) => `${shortNumber(attack, 1000)}/${shortNumber(range, 1000)}`,
  );
  const longest = Math.max(width < 40 ? 4 : 7, ...texts.map(({ length }) => length));
  const column = (text = ''): string => (rules.zombiesAct ? text.padStart(longest + 1) : '');
  const alienAfter = changedLifeOf(position.alien, forecast);
  // Where zombies never act, the Alien's life matters only if its own move hurts it.
  const showsLife = rules.zombiesAct || (forecast?.wounds.max ?? 0) > 0;
  return [
    {
      ...alien,
      ...changeOf(showsLife ? alienAfter : undefined),
      mark: 'A',
      tone: 'good',
      isLit: false,
      life: showsLife ? position.alien.life : undefined,
      startLife: position.alien.startLife,
      figures: column(shortNumber(position.alien.attack).padEnd(3)),
      phases: 1,
      note: '',
      portrait: portraits.usual,
      width,
    },
    ...zombies.map((zombie, index): FighterProps => {
      const { digit, kind, life, startLife } = zombie;
      const isBoss = kind.isBoss && portraits.boss !== undefined;
      return {
        ...changeOf(changedLifeOf(zombie, forecast)),
        id: kind.id,
        name: `${digit === rules.objective.marked ? '★' : ''}${kind.name}`,
        mark: String(digit),
        tone: isBoss ? 'boss' : 'special',
        isLit: lit === digit,
        life,
        startLife,
        figures: column(texts[index]),
        phases: isBoss ? phaseCountOf(zombie) : 1,
        note: intentText(zombie),
        portrait: (isBoss && portraits.boss) || portraits.usual,
        width,
      };
    }),
  ];
}

function changeOf(life: Range | undefined): Pick<FighterProps, 'lifeAfter' | 'isUncertain'> {
  return { lifeAfter: life?.min, isUncertain: life?.min !== life?.max };
}

/** What a zombie is about to do. The board shows its steps. */
export function intentText(zombie: Zombie): string {
  if (!isAlive(zombie)) return 'defeated';
  return zombie.isFrozen ? 'frozen' : (zombie.intent?.text ?? zombie.kind.summary);
}
