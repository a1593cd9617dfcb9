import { type Cell, directionTo } from '../../engine/grid.ts';
import { isAlive, zombieWithDigit } from '../../flow/queries.ts';
import type { Effect } from '../board/display-list.ts';
import type { Color } from '../theme/palette.ts';
import { finaleAge, type Moment, originOf } from './moment.ts';
import type { Cue } from './timeline.ts';

/** By the id of a blow's cause. Any other cause sends a shot. */
const BLASTS = [
  'bomb',
  'bloater',
  'demolition',
  'shockwave',
  'cleave',
  'seed-bomb',
  'shove-2',
  'bash',
  'stomp',
];

const TRAIL_FADE = 900;
/** From each of these attacks on, the trail burns in hotter colours. Each fades from left to right. */
const TRAIL_COLORS: readonly (readonly [attack: number, colors: readonly Color[]])[] = [
  [0, ['lime', 'green', 'darkGreen', 'darkGreen']],
  [80, ['white', 'yellow', 'gold', 'darkGreen']],
  [160, ['white', 'yellow', 'orange', 'red']],
];

/** A blow of more damage than this looks no harder. */
const HARDEST_BLOW = 200;
const CONFETTI_TIME = 1100;

/** All that shines or flies at one instant. `alien` is the id of the Alien's art. */
export function effectsAt(moment: Moment, alien: string): Effect[] {
  const effects = moment.recent
    .flatMap((cue) => effectsOf(cue, moment.time, alien))
    .filter(
      (effect) =>
        effect.progress >= 0 && (effect.type === 'glow' ? effect.lead : effect.progress) < 1,
    );
  const age = finaleAge(moment);
  const isWon = age >= 0 && moment.timeline.outcome === 'victory';
  return isWon ? [...effects, { type: 'confetti', progress: age / CONFETTI_TIME }] : effects;
}

/** The effects of one cue, including any that have not begun yet or are over. */
function effectsOf(
  { event, position, start, impact, end, source }: Cue,
  time: number,
  alien: string,
): Effect[] {
  const age = time - impact;
  const shot = (
    from: Cell,
    to: Cell,
    colors: Color[],
    progress = (time - start) / (impact - start),
  ): Effect => ({ type: 'shot', from, to, colors, progress });
  const sparks = (cell: Cell, lasts: number, colors: Color[], reach = 0.6): Effect => ({
    type: 'sparks',
    cell,
    colors,
    reach,
    progress: age / lasts,
  });
  const shards = (cell: Cell, lasts: number, id = ''): Effect => ({
    type: 'shards',
    cell,
    id,
    progress: age / lasts,
  });
  switch (event.type) {
    case 'slide': {
      const [, colors = []] =
        TRAIL_COLORS.findLast(([attack]) => position.alien.attack >= attack) ?? [];
      const [from, to] = [originOf(event), event.to];
      return [
        {
          type: 'glow',
          from,
          to,
          colors,
          progress: (time - start) / TRAIL_FADE,
          lead: (time - end) / TRAIL_FADE,
        },
      ];
    }
    case 'hit': {
      const { cell, cause, damage } = event;
      const colors: Color[] = damage > 0 ? ['white', 'yellow', 'orange'] : ['white', 'blue'];
      const impacts = sparks(cell, 260, colors, 0.6 + Math.min(damage / HARDEST_BLOW, 1));
      const direction = directionTo(position.alien.cell, cell);
      const force = 0.3 + 0.7 * Math.min(damage / HARDEST_BLOW, 1);
      if (!cause) return [{ type: 'impact', cell, direction, force, progress: age / 300 }, impacts];
      return BLASTS.includes(cause.id)
        ? [{ type: 'blast', cell: source, progress: (time - start) / 320 }, impacts]
        : [shot(source, cell, ['white', 'pink', 'darkPink']), impacts];
    }
    case 'wound': {
      const { cell } = position.alien;
      const attacker = typeof event.by === 'number' && zombieWithDigit(position, event.by);
      return [
        ...(attacker ? [shot(attacker.cell, cell, ['white', 'red', 'darkRed'])] : []),
        sparks(cell, 260, event.damage > 0 ? ['red', 'darkRed'] : ['white', 'blue']),
        ...(isAlive(position.alien) ? [] : [shards(cell, 1100, alien)]),
      ];
    }
    case 'power': {
      const colors: Color[] = ['white', 'ice', 'blue'];
      return [
        shot(position.alien.cell, event.cell, colors, age / (end - start)),
        sparks(event.cell, 520, colors, 1.1),
      ];
    }
    case 'defeat':
      return [shards(event.cell, 700, zombieWithDigit(position, event.digit)?.kind.id)];
    case 'uncover':
      return [shards(event.cell, 400, 'rock')];
    case 'take':
      return [sparks(event.cell, 200, ['white', 'yellow', 'gold'])];
    case 'leap':
      return [shot(event.from, event.to, ['white', 'violet', 'darkViolet'], age / (end - start))];
    case 'effect':
      return (event.cells ?? []).map((cell) =>
        sparks(cell, 360, ['white', 'violet', 'darkViolet']),
      );
    default:
      return [];
  }
}
