import { gain, hit } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { isAlive, zombieWithDigit } from '../../engine/position.ts';
import { BLAST_RADIUS, blast } from '../effects.ts';
import { SHIELD } from '../objects/special.ts';
import { attackFor, type Family, secondLevel } from './upgrade.ts';

const SHIELD_PER_ARROW: Trait['on'] = {
  stop: (turn, _, self) => gain(turn, 'shield', turn.arrowsTaken, self),
};

export const GUARD: Family = {
  id: 'guard',
  name: 'Guard',
  mastery: (level) => ({
    description: `Start each move with ${level + 1} shield and ${10 * level} attack.`,
    on: {
      launch(turn, _, self) {
        gain(turn, 'shield', level + 1, self);
        gain(turn, 'attack', 10 * level, self);
      },
    },
  }),
  upgrades: [
    {
      id: 'carapace',
      name: 'Carapace',
      description: 'When you stop, gain 1 shield for each arrow on your route.',
      on: SHIELD_PER_ARROW,
    },
    secondLevel('carapace', 'Carapace', 'Each arrow gives 1 more shield.', SHIELD_PER_ARROW),
    {
      id: 'thorns',
      name: 'Thorns',
      description: 'Gain 3 shield when you stop. A zombie that hits you loses 30 life.',
      on: {
        stop: (turn, _, self) => gain(turn, 'shield', 3, self),
        wound(turn, { by }, self) {
          const zombie = typeof by === 'number' ? zombieWithDigit(turn.position, by) : undefined;
          if (zombie && isAlive(turn.position.alien)) hit(turn, zombie, 30, self);
        },
      },
    },
    {
      id: 'leech',
      name: 'Leech',
      description: 'Gain 3 life for each zombie that falls, unless it was summoned.',
      on: {
        defeat(turn, { digit }, self) {
          if (!zombieWithDigit(turn.position, digit)?.isSummoned) gain(turn, 'life', 3, self);
        },
      },
    },
    {
      id: 'second-heart',
      name: 'Second Heart',
      description: 'Gain 50 life, and raise your life limit by 50.',
      life: 50,
      on: {},
    },
    {
      id: 'bulwark',
      name: 'Bulwark',
      description: 'Boards have 2 more shields, which block damage. Each adds 20 attack.',
      supply: { objects: [SHIELD], count: 2, weight: 3 },
      on: attackFor(SHIELD, 20),
    },
    {
      id: 'bash',
      name: 'Bash',
      description: `Gain 3 shield a move. When you stop, deal 4 times your shield to zombies within ${BLAST_RADIUS} steps.`,
      on: {
        launch: (turn, _, self) => gain(turn, 'shield', 3, self),
        stop: (turn, { cell }, self) => blast(turn, cell, turn.position.alien.shield * 4, self),
      },
    },
    {
      id: 'fortress',
      name: 'Fortress',
      isRare: true,
      description: 'Start each move with 9 shield. You can hold 1 less energy.',
      maxEnergy: -1,
      on: { launch: (turn, _, self) => gain(turn, 'shield', 9, self) },
    },
  ],
};
