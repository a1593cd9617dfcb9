import { gain, payLife } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { sameCell } from '../../engine/grid.ts';
import { CRYSTAL } from '../objects/special.ts';
import { attackFor, type Family, rare, upgrade } from './upgrade.ts';

/** A switch pays when the route first takes its arrow, so one off the route is worth nothing. */
function attackPerSwitch(amount: number): Trait['on'] {
  return {
    take(turn, event, self) {
      const { cell } = event;
      if (!turn.switched.some((arrow) => sameCell(arrow.cell, cell))) return;
      const first = turn.events.find((each) => each.type === 'take' && sameCell(each.cell, cell));
      if (event === first && event.object.points) gain(turn, 'attack', amount, self);
    },
  };
}

export const ENERGIES: Family = {
  id: 'energy',
  name: 'Energy',
  mastery: (level) => ({
    description: `Each arrow that you switch and then take adds ${30 * level} attack.`,
    on: attackPerSwitch(30 * level),
  }),
  upgrades: [
    upgrade('Battery', [1, 2, 3], (energy) => ({
      description: `Each turn brings ${energy} more energy, and you can hold ${energy} more.`,
      energyPerTurn: energy,
      maxEnergy: energy,
    })),
    upgrade('Overdrive', [30, 50, 70], (attack) => ({
      description: `Start each move with ${attack} attack for each energy that you have not spent.`,
      on: {
        launch: (turn, _, self) => gain(turn, 'attack', turn.position.alien.energy * attack, self),
      },
    })),
    upgrade('Live Wire', [20, 40, 60], (attack) => ({
      description: `Each arrow that you switch and then take adds ${attack} more attack.`,
      on: attackPerSwitch(attack),
    })),
    upgrade('Geode', [40, 70, 100], (attack) => ({
      description: `Boards have 3 more crystals, which give energy. Each adds ${attack} attack.`,
      supply: { objects: [CRYSTAL], count: 3, weight: 5 },
      on: attackFor([CRYSTAL], attack),
    })),
    upgrade('Capacitor', [2, 4, 6], (arrows) => ({
      description: `A used power needs ${arrows} fewer arrows to recharge. Using it earns 1 energy.`,
      recharge: -arrows,
      clashesWith: ['dynamo'],
      on: { power: (turn, _, self) => gain(turn, 'energy', 1, self) },
    })),
    upgrade('Surge', [80, 160, 240], (attack) => ({
      description: `A move in which you use your power starts with ${attack} attack.`,
      on: { power: (turn, _, self) => gain(turn, 'attack', attack, self) },
    })),
    upgrade('Frenzy', [30, 60, 90], (attack) => ({
      description: `When a zombie falls, gain ${attack} attack at once, and again in each later move of the battle.`,
      on: {
        launch(turn, _, self) {
          const fallen = turn.position.zombies.filter(({ life }) => life === 0);
          gain(turn, 'attack', fallen.length * attack, self);
        },
        defeat(turn, _, self) {
          const last = turn.events.findLast(({ type }) => type === 'launch' || type === 'stop');
          if (last?.type === 'launch' && !turn.isOver) gain(turn, 'attack', attack, self);
        },
      },
    })),
    rare('Reactor', {
      description:
        'Each turn brings 2 more energy. Each arrow that you switch and then take adds 30 more attack.',
      price: 'Each move costs 3 life.',
      energyPerTurn: 2,
      maxEnergy: 2,
      on: { ...attackPerSwitch(30), stop: (turn, _, self) => payLife(turn, 3, self) },
    }),
    rare('Dynamo', {
      description: 'Your power is ready every turn, and using it adds 60 attack.',
      price: 'Each use costs 3 life.',
      recharge: -Infinity,
      on: {
        power(turn, _, self) {
          gain(turn, 'attack', 60, self);
          payLife(turn, 3, self);
        },
      },
    }),
    rare('Autopilot', {
      description: 'In a move with no switch, each arrow adds 60 more attack.',
      price: 'Each turn brings 1 less energy.',
      energyPerTurn: -1,
      clashesWith: ['live-wire', 'reactor'],
      on: {
        take(turn, { object }, self) {
          if (object.points && turn.switched.length === 0) gain(turn, 'attack', 60, self);
        },
      },
    }),
  ],
};
