import { gain, hit } from './combat.ts';
import type { Item } from './content.ts';
import type { Direction } from './grid.ts';
import { zombiesNearest } from './position.ts';

export const ARROW_ATTACK = 20;
export const HEALTH_LIFE = 20;
export const POD_DAMAGE = 10;

function arrow(points: Direction, glyph: string, art: Item['art']): Item {
  const item: Item = {
    name: 'Arrow',
    gist: `turn, +${ARROW_ATTACK} attack`,
    about: `Steers the Alien and adds ${ARROW_ATTACK} attack.`,
    glyph,
    hue: 'cyan',
    art,
    points,
    reach(turn) {
      turn.heading = points;
      turn.arrowsTaken += 1;
      gain(turn, 'attack', ARROW_ATTACK, item);
    },
  };
  return item;
}

export const ARROWS: Readonly<Record<Direction, Item>> = {
  up: arrow('up', '^', ['  ^  ', ' /|\\ ', '  |  ']),
  down: arrow('down', 'v', ['  |  ', ' \\|/ ', '  v  ']),
  left: arrow('left', '<', [' /   ', '<----', ' \\   ']),
  right: arrow('right', '>', ['   \\ ', '---->', '   / ']),
};

export const HEALTH: Item = {
  name: 'Health',
  gist: `+${HEALTH_LIFE} life`,
  about: `Gives the Alien ${HEALTH_LIFE} life.`,
  glyph: 'h',
  hue: 'green',
  art: [' _ _ ', '( h )', ' \\_/ '],
  reach: (turn) => gain(turn, 'life', HEALTH_LIFE, HEALTH),
};

export const POD: Item = {
  name: 'Pod',
  gist: `-${POD_DAMAGE} to nearest`,
  about: `The zombie nearest to it loses ${POD_DAMAGE} life.`,
  glyph: 'p',
  hue: 'violet',
  art: ['  ,  ', ' (p) ', "  '  "],
  reach: (turn, cell) => hit(turn, turn.pick(zombiesNearest(turn.position, cell)), POD_DAMAGE, POD),
};

export const ROCK: Item = {
  name: 'Rock',
  gist: 'stops you',
  about: 'Stops the Alien, then shows what it hid.',
  glyph: 'r',
  hue: 'plain',
  art: ['  __ ', ' /r \\', '/___/'],
  isSolid: true,
};

export const EMPTY: Item = {
  name: 'Empty',
  gist: 'nothing',
  about: 'Nothing is here.',
  glyph: ' ',
  hue: 'plain',
};

export const TRAIL: Item = {
  name: 'Trail',
  gist: 'grows back',
  about: 'Left by the Alien. New objects grow on it.',
  glyph: '.',
  hue: 'green',
};

export const BASIC_ITEMS: readonly Item[] = [
  ...Object.values(ARROWS),
  HEALTH,
  POD,
  ROCK,
  EMPTY,
  TRAIL,
];

/** Odds for the four arrows, each with the same weight. */
export function eachArrow(weight: number): [Item, number][] {
  return Object.values(ARROWS).map((item) => [item, weight]);
}
