// What the cards of Impact, Energy and Guard promise. See `index.ts`.
import { expect } from 'vitest';
import { lifeAtStake } from '../../../source/engine/combat.ts';
import {
  CLOCKWISE,
  distance,
  includesCell,
  neighbor,
  OPPOSITE,
} from '../../../source/engine/grid.ts';
import { isWalkable, zombieAt } from '../../../source/engine/position.ts';
import { zombie } from '../../helpers/battles.ts';
import { each, share, straight, sum, zombieOf } from './story.ts';

const RAM = 'A > > 1 _ _ _; _ _ _ 2 _ _ _; _ _ _ _ _ _ 3';
const SWITCHED = `switched 1 2 from up; switched 3 1 from up; A > > 1 _; _ _ _ _ _; > _ _ _ 2`;
const POWER = `power 2 1 up; ${RAM}`;
const FALL = `${zombie(1, 20)}; ${zombie(4, 0)}; ${RAM}`;
const STRUCK = `${zombie(1, 9000, 30, 9)}; ${RAM}`;
const PENNED = '_ 4 _ _ _; 3 A > _ 1; _ _ _ _ _; 5 _ _ _ _; _ _ _ 2 _';

const harder = (percent) => (hit) => !hit.cause && share(hit.base, percent);
const strikes = (s) => s.of('wound').filter(({ by }) => typeof by === 'number');
/** Ghost takes the Alien through a zombie, which is then not in its way. */
const blocking = (s) =>
  s.of('repel').filter(({ index }) => s.events[index + 1].text !== 'passes through');
const switchesTaken = (s) =>
  s.before.switched.filter(({ cell }) =>
    includesCell(
      s.arrows.map((take) => take.cell),
      cell,
    ),
  );

export const FIGHTING_PROMISES = {
  'Impact Mastery': [RAM, (s, [percent]) => s.boosts(harder(percent))],
  Shove: [
    'A > 1 2 _; _ _ _ _ _; _ _ _ _ 3',
    (s, [force]) => {
      const blows = s.of('repel').map((repel) => {
        const { cell, kind, digit } = zombieOf(repel);
        if (s.rams.findLast(({ index }) => index < repel.index).force === 0) return [[], 0];
        if (!kind.isBoss)
          expect(s.of('walk').filter((walk) => walk.digit === digit && !walk.isShoved)).toEqual([]);
        const behind = neighbor(cell, repel.direction);
        if (kind.isBoss || !isWalkable(repel.at, behind) || !blocking(s).includes(repel))
          return [[zombieOf(repel), zombieAt(repel.at, behind) ?? []].flat(), force];
        expect(s.events[repel.index + 1]).toMatchObject({ type: 'walk', digit, to: behind });
        return [[], 0];
      });
      s.deals(blows);
    },
  ],
  Ricochet: [PENNED, (s, [times]) => s.turns(blocking(s).slice(0, times), CLOCKWISE)],
  Shockwave: [
    RAM,
    (s, [steps, percent]) =>
      s.deals([[s.near(s.stop, s.stop.cell, steps), share(s.stop.at.alien.attack, percent)]]),
  ],
  Cleave: [
    RAM,
    (s, [percent, steps]) =>
      s.deals(
        s.rams.map((ram) => [
          s.near(ram, ram.cell, steps).filter(({ digit }) => digit !== ram.digit),
          share(ram.force, percent),
        ]),
      ),
  ],
  Reaper: [
    ([life]) => `${zombie(1, life + 40)}; ${RAM}`,
    (s, [life]) => {
      for (const ram of s.rams.filter(({ damage }) => damage > 0)) {
        const left = lifeAtStake(zombieOf({ ...s.next(ram), digit: ram.digit }));
        expect(left === 0 || left > life).toBe(true);
      }
      for (const { cause, damage } of s.of('hit'))
        if (cause?.id === 'reaper') expect(damage).toBeLessThanOrEqual(life);
    },
  ],
  Concussion: [
    ([force]) => `attack ${force}; ${RAM}`,
    (s, [force, steps = 0]) =>
      s.freezes(s.rams.flatMap((ram) => (ram.force >= force ? s.near(ram, ram.cell, steps) : []))),
  ],
  'Run Up': [
    'A v _ _ _; _ > _ _ 1; _ _ _ _ 2',
    (s, [damage]) =>
      s.boosts(
        (hit) =>
          !hit.cause &&
          damage *
            straight(
              s.slides.filter(({ index }) => index < hit.index),
              s.next(hit).direction,
            ),
      ),
  ],
  Wrecker: [
    RAM,
    (s, [percent, life]) => {
      s.boosts(harder(percent));
      s.costs(each(s.of('repel'), life));
    },
  ],
  Piston: [
    PENNED,
    (s, [times, attack]) => {
      s.turns(blocking(s).slice(0, times), OPPOSITE);
      s.gives(each(blocking(s).slice(0, times), attack));
    },
  ],
  Shatter: [
    'A f > p 1; _ _ _ _ _; _ _ _ _ 2',
    (s) => s.boosts((hit) => zombieOf(hit).isFrozen && hit.force / 2),
  ],

  'Energy Mastery': [SWITCHED, (s, [attack]) => s.gives(each(switchesTaken(s), attack))],
  Overdrive: [
    SWITCHED,
    (s, [attack]) => s.gives(s.of('launch').map(({ at }) => at.alien.energy * attack)),
  ],
  'Live Wire': [SWITCHED, (s, [attack]) => s.gives(each(switchesTaken(s), attack))],
  Geode: [
    'A e e 1 _; _ _ _ _ _; _ _ _ _ 2',
    (s, [, attack]) =>
      s.gives(
        each(
          s.takes(({ id }) => id === 'crystal'),
          attack,
        ),
      ),
  ],
  Capacitor: [POWER, (s, [, energy]) => s.gives(each(s.of('power'), energy), 'energy')],
  Surge: [POWER, (s, [attack]) => s.gives(each(s.of('power'), attack))],
  Frenzy: [
    FALL,
    (s, [attack]) => {
      const [launch] = s.of('launch');
      const falls = s
        .of('defeat')
        .filter(({ index }) => index > launch.index && index < s.stop.index);
      s.gives([
        launch.at.zombies.filter(({ life }) => life === 0).length * attack,
        ...each(falls, attack),
      ]);
    },
  ],
  Reactor: [
    SWITCHED,
    (s, [, attack, life]) => {
      s.gives(each(switchesTaken(s), attack));
      s.costs([life]);
    },
  ],
  Dynamo: [
    POWER,
    (s, [attack, life]) => {
      s.gives(each(s.of('power'), attack));
      s.costs(each(s.of('power'), life));
      expect(s.after.alien.recharge).toBe(0);
    },
  ],
  Autopilot: [
    RAM,
    (s, [attack]) => s.gives(each(s.arrows, s.before.switched.length === 0 && attack)),
  ],

  'Guard Mastery': [
    RAM,
    (s, [shield, attack]) => {
      s.gives([shield], 'shield');
      s.gives([attack]);
    },
  ],
  Carapace: [
    RAM,
    (s, [shield, most]) => s.gives([Math.min(shield * s.arrows.length, most)], 'shield'),
  ],
  Thorns: [
    STRUCK,
    (s, [damage, shield]) => {
      s.deals(strikes(s).map(({ by }) => [[{ digit: by }], damage]));
      s.gives([shield], 'shield');
    },
  ],
  Leech: [
    FALL,
    (s, [life]) =>
      s.gives(
        s.of('defeat').map((fall) => !zombieOf(fall).isSummoned && life),
        'life',
      ),
  ],
  Bulwark: [
    'A s s 1 _; _ _ _ _ _; _ _ _ _ 2',
    (s, [, attack]) =>
      s.gives(
        each(
          s.takes(({ id }) => id === 'shield'),
          attack,
        ),
      ),
  ],
  Bash: [
    'A s w 1 _; _ 2 _ _ _; _ _ _ _ 3',
    (s, [shield, steps, times]) => {
      s.gives([shield], 'shield');
      const total = sum(s.of('gain').map(({ stat, amount }) => (stat === 'shield' ? amount : 0)));
      const blow = s.of('hit').find(({ cause }) => cause?.id === 'bash');
      // A Bloater's burst may have used some of the shield.
      const used = sum(
        s.of('wound').map(({ absorbed, index }) => (index < blow?.index ? absorbed : 0)),
      );
      if (blow || !s.of('wound').some(({ by }) => by.id === 'bloater'))
        s.deals([[s.near(s.stop, s.stop.cell, steps), (total - used) * times]]);
    },
  ],
  Taunt: [
    STRUCK,
    (s, [percent, shield]) => {
      s.boosts(({ cause, base }) => cause?.act && Math.floor((base * percent) / 100));
      s.gives([shield], 'shield');
    },
  ],
  Fortress: [RAM, (s, [shield]) => s.gives([shield], 'shield')],
  Vengeance: [
    STRUCK,
    (s, [attack]) =>
      s.gives([attack * sum(s.of('wound').map(({ damage, absorbed }) => damage + absorbed))]),
  ],
  Bunker: [
    'A _ r _ 1; _ _ _ _ _; _ _ _ _ 2',
    (s, [shield, life]) => {
      // The rocks that stood when the Alien came to its last tile count, and so does one that it met across the border.
      const arrival = s.events.findLastIndex(({ type }) => type === 'slide' || type === 'launch');
      const isBeside =
        s.events.slice(arrival).some(({ type }) => type === 'bump') ||
        s.events[arrival].at.board.some((objects, row) =>
          objects.some(
            ({ isSolid }, column) => isSolid && distance({ row, column }, s.stop.cell) === 1,
          ),
        );
      s.gives([isBeside && shield], 'shield');
      s.costs(isBeside ? [] : [life]);
    },
  ],
};
