import { mend } from '../../content/effects.ts';
import type { Definition, Trait } from '../../engine/definitions.ts';
import { isAlive, zombieWithDigit } from '../../engine/position.ts';

/** A level of difficulty for a run. Each rank includes the handicaps of the ranks below it. */
export interface Rank extends Definition {
  /** What the zombies' life and attack are multiplied by. A boss's life is not. */
  readonly lifeFactor: number;
  readonly attackFactor: number;
  /** The life that the Alien regains after a boss. */
  readonly healAfterBoss: number;
  readonly miasmaTurn: number;
  /** Zombies beyond the usual number, in every battle. */
  readonly extraZombies: number;
  /** The power has to be charged in each battle before its first use. */
  readonly startsDrained: boolean;
  readonly traits: readonly Trait[];
}

const SPITE: Trait = {
  id: 'spite',
  name: 'Spite',
  description: 'When a zombie falls, the others gain 2 attack, unless it was summoned.',
  on: {
    defeat(turn, { digit }) {
      const others = turn.position.zombies.filter(isAlive);
      if (turn.isOver || zombieWithDigit(turn.position, digit)?.isSummoned) return;
      for (const zombie of others) zombie.attack += 2;
      turn.emit({
        type: 'effect',
        digit,
        text: 'is avenged: the others gain 2 attack',
        cells: others.map(({ cell }) => cell),
      });
    },
  },
};

const KNITTING: Trait = {
  id: 'knitting',
  name: 'Knitting',
  description: 'A zombie that is not hit in a turn regains 20 life. Bosses do not.',
  on: {},
  afterRound(turn) {
    for (const zombie of turn.position.zombies) {
      const wasHit = turn.events.some(
        (event) => event.type === 'hit' && event.digit === zombie.digit,
      );
      if (!wasHit && !zombie.kind.isBoss) mend(turn, zombie, 20);
    }
  },
};

const LEAKAGE: Trait = {
  id: 'leakage',
  name: 'Leakage',
  description: 'Energy that you do not spend is lost when you set off.',
  on: {
    // What the power has earned just before this is not lost.
    launch({ position, events }) {
      position.alien.energy = 0;
      for (const event of events)
        if (event.type === 'gain' && event.stat === 'energy') position.alien.energy += event.amount;
    },
  },
};

/** What each rank adds to the zombies' life and attack, as a share of the first's. */
const TOUGHENING = { life: 0.06, attack: 0.16 };

const CADET: Rank = {
  id: 'cadet',
  name: 'Cadet',
  description: 'The standard run.',
  lifeFactor: 1,
  attackFactor: 1,
  healAfterBoss: 60,
  miasmaTurn: 15,
  extraZombies: 0,
  startsDrained: false,
  traits: [],
};

/** Each adds a rule. */
const STEPS: readonly (Partial<Rank> & Definition)[] = [
  { id: 'pilot', name: 'Pilot', description: SPITE.description, traits: [SPITE] },
  { id: 'scout', name: 'Scout', description: 'Every battle has one more zombie.', extraZombies: 1 },
  { id: 'captain', name: 'Captain', description: KNITTING.description, traits: [KNITTING] },
  {
    id: 'major',
    name: 'Major',
    description: 'Defeating a boss no longer heals you.',
    healAfterBoss: 0,
  },
  {
    id: 'admiral',
    name: 'Admiral',
    description: 'Your power starts each battle uncharged.',
    startsDrained: true,
  },
  {
    id: 'marshal',
    name: 'Marshal',
    description: 'Miasma starts on turn 9: each move then costs life.',
    miasmaTurn: 9,
  },
  { id: 'legend', name: 'Legend', description: LEAKAGE.description, traits: [LEAKAGE] },
];

export const RANKS: readonly Rank[] = STEPS.reduce<Rank[]>(
  (ranks, step) => {
    const last = ranks.at(-1) as Rank;
    return ranks.concat({
      ...last,
      ...step,
      traits: [...last.traits, ...(step.traits ?? [])],
      lifeFactor: 1 + ranks.length * TOUGHENING.life,
      attackFactor: 1 + ranks.length * TOUGHENING.attack,
    });
  },
  [CADET],
);

/** Ranks are counted from 1. */
export function rankOf(number: number): Rank {
  return RANKS[number - 1] ?? CADET;
}
