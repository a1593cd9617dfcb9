import { ZIB } from '../../source/content/aliens.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { runAtBattle } from '../bot-play.ts';

const RESULT = { turns: 4, life: 50, wounds: 20, switches: 10, score: 1000 };

/** A 99x99 board with nine zombies, on which nobody falls for as long as anyone cares to play. */
export function lastingBoard(): string {
  const match = newClassic({ rows: 99, columns: 99, zombies: 9, difficulty: 'normal' }, 'bench');
  return writeBoardFile(match).replaceAll(
    /^(alien life|zombie \d life|start-life \w+) \d+/gm,
    '$1 9000000',
  );
}

/** A battle of the campaign, whose zombies neither fall nor do much harm. */
export function lastingBattle(battle: number): string {
  const start = newRun(ZIB, 2, 'bench', { upgrades: UPGRADES.slice(4, 12) });
  const results = Array.from({ length: battle - 1 }, (_, index) => ({
    ...RESULT,
    battle: index + 1,
  }));
  return writeBoardFile({ ...runAtBattle(start, battle), results })
    .replaceAll(/^(zombie \d life|start-life \d) \d+/gm, '$1 9000')
    .replaceAll(/attack \d+/g, 'attack 1');
}
