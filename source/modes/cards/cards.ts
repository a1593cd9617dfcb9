import { Random } from '../../engine/random.ts';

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
export const ACE = 1;

export type Guess = 'higher' | 'lower';

/** The two cards of a round. */
export interface Deal {
  readonly player: number;
  readonly computer: number;
}

/** The card game, waiting for a guess unless it is past the last round. */
export interface CardGame {
  readonly round: number;
  /** Whether each guess so far was right. */
  readonly results: readonly boolean[];
  readonly cards: Deal;
  readonly randomState: readonly number[];
}

export function newCardGame(seed: string): CardGame {
  return dealRound([], Random.fromSeed(seed));
}

/** A guess is the card game's only action. */
export function applyGuess({ results, cards, randomState }: CardGame, guess: Guess): CardGame {
  return dealRound([...results, isRight(cards, guess)], new Random(randomState));
}

function dealRound(results: readonly boolean[], random: Random): CardGame {
  return { round: results.length + 1, results, cards: deal(random), randomState: random.state };
}

/** Two different cards, every pair equally likely. */
export function deal(random: Random): Deal {
  const player = random.between(1, NAMES.length);
  const other = random.between(1, NAMES.length - 1);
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
