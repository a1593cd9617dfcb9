// What the cards of Pods, Trail and Walls promise. See `index.ts`.
import { expect } from 'vitest';
import { isOnRim } from '../../../source/content/effects.ts';
import {
  CLOCKWISE,
  directionTo,
  distance,
  nearestOf,
  OPPOSITE,
} from '../../../source/engine/grid.ts';
import { each, share, straight, zombieOf } from './story.ts';

const PODS = 'A > p p w _ 1; _ _ _ 2 _ _ _; _ _ _ _ _ _ 3';
/** The Alien goes right, and comes back over two tiles of its trail. */
const BACK = '1 _ A _ < _ _; _ _ _ 2 _ _ _; _ _ _ _ _ _ 3';
/** Nothing is in the way, in any direction. */
const OPEN = '_ _ _ _ _; _ 1 _ _ _; A > _ _ _; _ _ _ 2 _; _ _ _ _ _';
const ARROWS = 'A > > > > > > > > > > > w; _ _ _ _ _ _ _ _ _ _ _ _ _; 1 _ _ _ _ _ _ _ _ _ _ _ 2';
const ONWARDS = { up: 'up', down: 'down', left: 'left', right: 'right' };

const isPod = ({ cause }) => cause?.id === 'pod';
const onTrail = ({ slides }) => slides.filter(({ object }) => object.id === 'trail');
const onRim = ({ slides }) => slides.filter(({ at, to }) => isOnRim(at, to));
const ofCard = (story, id) => story.of('gain').filter(({ cause }) => cause.id === id);

/** The tile across the border from where the Alien stands. */
function farSideOf({ at: { board, alien }, direction }) {
  const { row, column } = alien.cell;
  return {
    up: board.at(-1)[column],
    down: board[0][column],
    left: board[row].at(-1),
    right: board[row][0],
  }[direction];
}

export const ROUTE_PROMISES = {
  'Pods Mastery': [PODS, (s, [attack]) => s.gives(each(s.pods, attack))],
  Orchard: [PODS, (s, [, attack]) => s.gives(each(s.pods, attack))],
  'Heavy Pods': [PODS, (s, [damage]) => s.boosts((hit) => isPod(hit) && damage)],
  'Ripe Pods': [
    PODS,
    (s, [first, second]) => s.gives(s.pods.map((_, index) => first + index * (second - first))),
  ],
  'Chain Pods': [
    PODS,
    (s, [damage]) =>
      s.deals(
        s
          .of('hit')
          .filter(isPod)
          .map((hit) => [s.living(hit).filter(({ digit }) => digit !== hit.digit), damage]),
      ),
  ],
  'Seed Bomb': [
    PODS,
    (s, [damage, steps]) => s.deals(s.pods.map((pod) => [s.near(pod, pod.cell, steps), damage])),
  ],
  'Cold Pods': [
    'A p _ p _ p _ p w; _ 1 _ 2 _ 3 _ 4 _; _ _ _ _ _ _ _ _ _',
    (s, [times]) => {
      const struck = s.of('hit').filter(isPod).map(zombieOf);
      s.freezes(
        struck
          .filter(({ life, isFrozen, wasFrozen }) => life && !isFrozen && !wasFrozen)
          .slice(0, times),
      );
    },
  ],
  'Homing Pods': [
    'A p _ _ _; _ _ _ _ _; _ 1 _ _ 2',
    (s, [attack]) => {
      s.gives(each(s.pods, attack));
      for (const pod of ofCard(s, 'homing-pods').filter((gain) => s.next(gain))) {
        const { cell } = pod.at.alien;
        const ways = nearestOf(s.living(pod), cell).map((zombie) => directionTo(cell, zombie.cell));
        expect(ways).toContain(s.next(pod).direction);
      }
    },
  ],
  Harvest: [PODS, (s, [percent]) => s.multiplies(s.pods, percent)],
  Blight: [
    'A > p 1 _; _ _ _ _ _; _ _ _ _ 2',
    (s, [percent]) =>
      s.boosts((hit) => {
        const others = hit.force - (hit.parts.blight ?? 0) - (hit.parts.shatter ?? 0);
        return isPod(hit) ? hit.at.alien.attack : !hit.cause && -share(others, percent);
      }),
  ],
  Thicket: [
    'A _ p _ w; _ _ _ _ _; 1 w w w 2',
    (s, [damage]) => {
      s.boosts((hit) => isPod(hit) && damage);
      const { board } = s.events.findLast(({ type }) => type !== 'refill' && type !== 'gain').at;
      const crossed = s.slides.filter(
        ({ object, to }) => object.id === 'empty' && board[to.row][to.column].id === 'trail',
      );
      expect(crossed.map(({ to }) => s.after.board[to.row][to.column].id)).toEqual(
        each(crossed, 'pod'),
      );
    },
  ],

  'Trail Mastery': [BACK, (s, [attack]) => s.gives(each(s.slides, attack))],
  Coil: [BACK, (s, [attack]) => s.gives(each(onTrail(s), attack))],
  Scorch: [
    BACK,
    (s, [damage]) => {
      const trail = [...s.slides, ...s.of('leap')].map(({ from }) => from);
      s.deals([
        [
          s.living(s.stop).filter(({ cell }) => trail.some((tile) => distance(tile, cell) === 1)),
          damage,
        ],
      ]);
    },
  ],
  Static: [
    ARROWS,
    (s, [damage]) =>
      s.deals(
        s.arrows
          .filter((_, index) => index % 3 === 2)
          .map((take) => [nearestOf(s.living(take), take.cell), damage]),
      ),
  ],
  Runway: [
    ARROWS,
    (s, [attack]) =>
      s.gives(
        s.slides.map(
          ({ direction }, index) =>
            straight(s.slides.slice(0, index + 1), direction) >= 3 && attack,
        ),
      ),
  ],
  Momentum: [
    BACK,
    (s, [most, more]) =>
      s.gives([Math.min(s.stop.at.alien.attack, s.rams.length > 0 ? most : more)]),
  ],
  Ouroboros: [
    BACK,
    (s, [times, life]) => {
      const paid = ofCard(s, 'ouroboros');
      s.multiplies(
        paid.length > 0
          ? onTrail(s).slice(0, times)
          : onTrail(s).filter(({ at }) => at.alien.attack),
        100,
      );
      s.costs(each(paid, life));
    },
  ],
  Lasso: [
    BACK,
    (s) => {
      // Other cards may add attack on that very tile, so the blow tells how much there was.
      const [first] = s.of('hit').filter(({ cause }) => cause?.id === 'lasso');
      if (onTrail(s).some(({ at }) => at.alien.attack)) expect(first).toBeDefined();
      if (!first) return;
      const crossing = s.slides.findLast(({ index }) => index < first.index);
      expect(
        onTrail(s).filter(({ index, at }) => index < crossing.index && at.alien.attack),
      ).toEqual([]);
      expect([crossing.object.id, first.base]).toEqual(['trail', first.at.alien.attack]);
      const struck = s
        .of('hit')
        .filter(({ cause }) => cause?.id === 'lasso')
        .map(({ digit }) => digit);
      expect(struck).toEqual([...new Set(struck)]);
      expect(struck).toEqual(expect.arrayContaining(s.living(s.stop).map(({ digit }) => digit)));
    },
  ],
  Meteor: [
    ARROWS,
    (s, [from, attack, life]) => {
      s.gives(each(s.arrows.slice(from - 1), attack));
      s.costs(s.arrows.length < from ? [life] : []);
    },
  ],

  'Walls Mastery': [BACK, (s, [attack]) => s.gives(each(onRim(s), attack))],
  Rebound: [
    OPEN,
    (s, [times, attack]) => {
      s.turns(s.of('border').slice(0, times), OPPOSITE);
      s.gives(each(s.of('border').slice(0, times), attack));
    },
  ],
  Wormhole: [
    OPEN,
    (s, [times, attack]) => {
      const crossed = s
        .of('border')
        .filter((border) => !farSideOf(border).isFixed)
        .slice(0, times);
      s.turns(crossed, ONWARDS);
      s.gives(each(crossed, attack));
    },
  ],
  Drill: [
    'A r _ r w; _ _ _ _ _; 1 _ _ _ 2',
    (s, [attack]) => {
      const rocks = s
        .of('bump')
        .filter(({ at, cell }) => at.board[cell.row][cell.column].id === 'rock');
      expect(rocks.map((rock) => s.next(rock)?.to)).toEqual(rocks.map(({ cell }) => cell));
      s.gives(each(rocks, attack));
    },
  ],
  Demolition: [
    'A _ w _ 1; _ _ _ _ _; _ _ 2 _ 3',
    (s, [damage, steps]) =>
      s.deals(s.of('bump').map((bump) => [s.near(bump, bump.cell, steps), damage])),
  ],
  'Rim Runner': [
    'A _ v _ _; _ _ _ _ 1; _ _ _ _ 2',
    (s, [attack]) => s.gives(each(onRim(s), attack)),
  ],
  'Bank Shot': [
    '_ w _ _ _; w A _ _ r; _ _ 1 _ _; w _ _ _ _; 2 _ _ w _',
    (s, [times, attack]) => {
      s.turns(s.of('bump').slice(0, times), CLOCKWISE);
      s.gives(each(s.of('bump').slice(0, times), attack));
    },
  ],
  Prism: [
    'A _ \\; _ 2 _; 1 _ /',
    (s, [, attack]) =>
      s.gives(
        each(
          s.takes(({ bends }) => bends),
          attack,
        ),
      ),
  ],
  Pinball: [
    OPEN,
    (s, [times, percent, life]) => {
      // Rebound sends the Alien the same way, and its bounces come first.
      const bounces = s.of('border').slice(ofCard(s, 'rebound').length).slice(0, times);
      s.turns(bounces, OPPOSITE);
      s.multiplies(bounces, percent);
      s.costs(each(bounces, life));
    },
  ],
  'Wall Rider': [
    OPEN,
    (s, [times, attack, life]) => {
      s.turns(s.of('border').slice(0, times), CLOCKWISE);
      s.gives(each(s.of('border').slice(0, times), attack));
      s.costs(isOnRim(s.stop.at, s.stop.cell) ? [life] : []);
    },
  ],
  Quake: [
    PODS,
    (s, [life]) => {
      const force = s.rams.length > 0 ? 0 : s.stop.at.alien.attack;
      const { row, column } = s.stop.cell;
      const inLine = s
        .living(s.stop)
        .filter(({ cell }) => cell.row === row || cell.column === column);
      s.deals([[inLine, force]]);
      s.costs(force > 0 && inLine.length > 0 ? [life] : []);
    },
  ],
};
