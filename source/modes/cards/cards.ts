import type { Chance } from '../../engine/chance.ts';

export const ROUNDS = 10;

const NAMES = [
  'Ace',
  'Two',
  'Three',
  'Four',
  'Five',
  'Six',
  'Seven',
  'Eight',
  'Nine',
  'Ten',
  'Jack',
  'Queen',
  'King',
];
const ACE = 1;

export type Guess = 'higher' | 'lower';

export interface Deal {
  readonly player: number;
  readonly computer: number;
}

/** Two different cards, every pair equally likely. */
export function deal(chance: Chance): Deal {
  const player = chance.between(1, NAMES.length);
  const other = chance.between(1, NAMES.length - 1);
  return { player, computer: other < player ? other : other + 1 };
}

export function isRight({ player, computer }: Deal, guess: Guess): boolean {
  return guess === (strength(computer) > strength(player) ? 'higher' : 'lower');
}

export function cardName(card: number): string {
  return NAMES[card - 1] ?? String(card);
}

function strength(card: number): number {
  return card === ACE ? NAMES.length + 1 : card;
}
