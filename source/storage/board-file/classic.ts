import { BASIC_ITEMS } from '../../engine/items.ts';
import { makePosition } from '../../engine/position.ts';
import { CLASSIC_RULES, type Classic } from '../../modes/classic/classic.ts';
import { DIFFICULTIES } from '../../modes/classic/settings.ts';
import { WANDERER } from '../../modes/classic/wanderer.ts';
import { readZombies } from './characters.ts';
import type { Format } from './format.ts';

export const CLASSIC_FORMAT: Format<Classic> = {
  items: BASIC_ITEMS,
  write: ({ difficulty }) => (difficulty ? [`difficulty ${difficulty}`] : []),
  read(sheet, grid, alien, turnNumber) {
    const zombies = readZombies(sheet, grid, () => WANDERER);
    const difficulty = sheet.one('difficulty')?.oneOf('the difficulty', DIFFICULTIES);
    return {
      position: { ...makePosition(CLASSIC_RULES, grid.board, alien, zombies), turnNumber },
      fields: { mode: 'classic', difficulty },
    };
  },
};
