import fs from 'node:fs';
import path from 'node:path';
import { printRow, timesText } from '../statistics.ts';
import { lastingBattle } from './lasting.ts';
import { CACHE, MOVES, openBoard, PROBE, repeat } from './setup.ts';

const TURNS = 100;

/** Whether a turn costs more deep in an endless run. Every battle here is a boss's, with as many zombies. */
export async function depth(): Promise<void> {
  const board = path.join(CACHE, 'depth.avz');
  for (const battle of [12, 48, 120]) {
    const text = lastingBattle(battle).replaceAll(
      /^(alien life|start-life alien) \d+/gm,
      '$1 900000',
    );
    fs.writeFileSync(board, text.replaceAll(/^(zombie \d life|start-life \d) \d+/gm, '$1 900000'));
    const game = await openBoard(PROBE, board, 'instant', 80, 24);
    const times = await repeat(TURNS, (index) =>
      game.press(`${MOVES[index % MOVES.length]}\r`, `${index + 2},`),
    );
    const { rssMb } = await game.probe();
    await game.close();
    printRow(`${TURNS} turns of battle ${battle}`, `${timesText(times)}; ${rssMb.toFixed(0)} MB`);
  }
}
