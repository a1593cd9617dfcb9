import { gain } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { isAlive } from '../../engine/position.ts';
import { CRYSTAL } from '../objects/special.ts';
import { attackFor, type Family, secondLevel } from './upgrade.ts';

function attackPerSwitch(amount: number): Trait['on'] {
  return { launch: (turn, { switches }, self) => gain(turn, 'attack', switches * amount, self) };
}

function attackPerEnergy(amount: number): Trait['on'] {
  return {
    launch: (turn, _, self) => gain(turn, 'attack', turn.position.alien.energy * amount, self),
  };
}

export const ENERGIES: Family = {
  id: 'energy',
  name: 'Energy',
  mastery: (level) => ({
    description: `Each switch adds ${8 * level} attack.`,
    on: attackPerSwitch(8 * level),
  }),
  upgrades: [
    {
      id: 'battery',
      name: 'Battery',
      description: 'Each turn brings 1 more energy.',
      energyPerTurn: 1,
      on: {},
    },
    {
      id: 'overdrive',
      name: 'Overdrive',
      description: 'Start each move with 10 attack for each unspent energy.',
      on: attackPerEnergy(10),
    },
    {
      ...secondLevel(
        'overdrive',
        'Overdrive',
        'Each unspent energy adds 10 more attack. You can hold 2 more energy.',
        attackPerEnergy(10),
      ),
      maxEnergy: 2,
    },
    {
      id: 'live-wire',
      name: 'Live Wire',
      description: 'Start each move with 8 attack for each switch that you made.',
      on: attackPerSwitch(8),
    },
    secondLevel('live-wire', 'Live Wire', 'Each switch adds 12 more attack.', attackPerSwitch(12)),
    {
      id: 'geode',
      name: 'Geode',
      description: 'Boards have 2 more crystals, which give energy. Each adds 30 attack.',
      supply: { objects: [CRYSTAL], count: 2, weight: 4 },
      on: attackFor(CRYSTAL, 30),
    },
    {
      id: 'frenzy',
      name: 'Frenzy',
      description: 'Start each move with 30 attack for each fallen zombie.',
      on: {
        launch(turn, _, self) {
          const fallen = turn.position.zombies.filter((zombie) => !isAlive(zombie));
          gain(turn, 'attack', fallen.length * 30, self);
        },
      },
    },
    {
      id: 'reactor',
      name: 'Reactor',
      isRare: true,
      description:
        'Each turn brings 2 more energy, and each switch adds 10 attack. Your life limit drops by 20.',
      energyPerTurn: 2,
      life: -20,
      on: attackPerSwitch(10),
    },
  ],
};
