import { outcomeOf } from '../../source/engine/position.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import {
  type ClassicSettings,
  DEFAULT_SETTINGS,
  DIFFICULTIES,
} from '../../source/modes/classic/settings.ts';
import { botOf, playBoard, type Skill } from '../bot-play.ts';
import { median, percent, printHeader, printRow } from '../statistics.ts';
import { SEEDS } from './options.ts';

export function classic(): void {
  const skills: Skill[] = ['random', 0, 1, 2, 3, 4];
  const boards: ClassicSettings[] = [
    ...DIFFICULTIES.map((difficulty) => ({ ...DEFAULT_SETTINGS, difficulty })),
    { rows: 3, columns: 3, zombies: 1, difficulty: 'normal' },
    { rows: 5, columns: 9, zombies: 9, difficulty: 'normal' },
    { rows: 7, columns: 11, zombies: 3, difficulty: 'normal' },
    { rows: 9, columns: 15, zombies: 6, difficulty: 'normal' },
  ];
  printHeader(
    'Board, zombies',
    'Random moves',
    'No switches',
    '1 a turn',
    '2 a turn',
    '3 a turn',
    '4 a turn',
  );
  for (const settings of boards) {
    const results = skills.map((skill) => {
      const games = SEEDS.map((seed) => playBoard(newClassic(settings, seed), botOf(skill, seed)));
      const wins = games.map(({ game }) => outcomeOf(game.position) === 'victory');
      return `${percent(wins)}, ${median(games.map(({ tally }) => tally.moves))}`;
    });
    printRow(
      `${settings.rows}x${settings.columns}, ${settings.zombies}, ${settings.difficulty}`,
      ...results,
    );
  }
}
