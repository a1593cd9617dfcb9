import { ZIB } from '../../source/content/aliens.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { runAtBattle } from '../bot-play.ts';

/** A 99x99 board with nine zombies, on which nobody falls for as long as anyone cares to play. */
export function endlessBoard(): string {
  const match = newClassic({ rows: 99, columns: 99, zombies: 9, difficulty: 'normal' }, 'bench');
  return writeBoardFile(match).replaceAll(
    /^(alien life|zombie \d life|start-life \w+) \d+/gm,
    '$1 9000000',
  );
}

/** A late battle of the campaign, whose zombies neither fall nor do much harm. */
export function endlessBattle(): string {
  const run = runAtBattle(newRun(ZIB, 2, 'bench', { upgrades: UPGRADES.slice(4, 12) }), 9);
  return writeBoardFile(run)
    .replaceAll(/^(zombie \d life|start-life \d) \d+/gm, '$1 9000')
    .replaceAll(/attack \d+/g, 'attack 1');
}
