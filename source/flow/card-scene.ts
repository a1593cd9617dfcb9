/** The table of the card game. */
export interface CardScene {
  readonly type: 'cards';
  readonly round: number;
  readonly rounds: number;
  /** Whether each guess so far was right. */
  readonly results: readonly boolean[];
  /** A card that is missing lies face down. */
  readonly player?: Card;
  readonly computer?: Card;
}

export interface Card {
  readonly number: number;
  readonly name: string;
}
