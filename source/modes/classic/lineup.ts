import type { ZombieAttributes } from '../../engine/position.ts';
import type { Random } from '../../engine/random.ts';
import { type ClassicSettings, DEFAULT_SETTINGS, type Difficulty } from './settings.ts';

/** The characters' starting values. */
export interface Lineup {
  readonly alienLife: number;
  readonly zombies: readonly ZombieAttributes[];
}

type Span = readonly [min: number, max: number];

/** For the default board and two zombies; `drawLineup` scales them. Tuned with `npm run balance`. */
const SPANS: Record<Difficulty, Record<'alienLife' | 'life' | 'attack' | 'range', Span>> = {
  easy: { alienLife: [120, 160], life: [60, 120], attack: [6, 12], range: [1, 3] },
  normal: { alienLife: [100, 140], life: [80, 140], attack: [8, 15], range: [2, 3] },
  hard: { alienLife: [90, 120], life: [160, 240], attack: [14, 20], range: [3, 4] },
};

export function drawLineup(settings: ClassicSettings, random: Random): Lineup {
  const { rows, columns, zombies: count } = settings;
  const spans = SPANS[settings.difficulty];
  const room = Math.sqrt((rows * columns) / (DEFAULT_SETTINGS.rows * DEFAULT_SETTINGS.columns));
  const crowd = count / DEFAULT_SETTINGS.zombies;

  // A small board yields less attack, so its zombies are weaker. So are those of a larger crowd.
  const lives = multiples(scale(spans.life, Math.min(room, 1.2) / crowd ** 0.5), 10, count);
  const attacks = multiples(scale(spans.attack, Math.min(room, 1) / crowd), 1, count);
  const ranges = possibleRanges(scale(spans.range, room ** 0.6), Math.min(rows, columns), count);
  const alienLives = multiples(scale(spans.alienLife, Math.max(1, crowd ** 0.35)), 10, 1);

  const drawn = {
    lives: random.sample(lives, count),
    attacks: random.sample(attacks, count),
    ranges: random.sample(ranges, count),
  };
  const zombies = drawn.lives.map((life, index) => ({
    digit: index + 1,
    life,
    attack: drawn.attacks[index] ?? 1,
    range: drawn.ranges[index] ?? random.pick(ranges),
  }));
  return { alienLife: random.pick(alienLives), zombies };
}

function scale([min, max]: Span, factor: number): Span {
  return [min * factor, max * factor];
}

/** The multiples of `unit` in a span, which is widened upwards until it holds `count` of them. */
function multiples([min, max]: Span, unit: number, count: number): number[] {
  const first = Math.max(2, Math.round(min / unit));
  const length = Math.max(count, Math.round(max / unit) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * unit);
}

/** The ranges in a span, widened downwards first until there is one for each zombie, if it can be. */
function possibleRanges([min, max]: Span, shorterSide: number, count: number): number[] {
  const last = Math.min(shorterSide, Math.max(count, Math.round(max)));
  const first = Math.max(1, Math.min(Math.round(min), last - count + 1));
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
