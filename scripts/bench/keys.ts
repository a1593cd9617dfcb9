// The time from a key to its paint.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ZIB } from '../../source/content/aliens.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import { newRun, runOutcome } from '../../source/modes/campaign/run.ts';
import { planningBot } from '../../source/solver/bots.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { median, ms, printRow, timesText } from '../statistics.ts';
import { keysFor } from '../steering-keys.ts';
import { BOARDS, CACHE, KEYS, openBoard, repeat, SIZES } from './setup.ts';
import { worstBoards } from './worst.ts';

/** Keys outside planning, each of which changes the screen. */
export async function otherKeys(): Promise<void> {
  for (const [cols, rows] of SIZES) {
    const game = await openBoard([], BOARDS['a late 5x9 battle'], 'instant', cols, rows);
    const time = async (name: string, ...keys: string[]): Promise<void> => {
      const times = await repeat(60, async (index) => {
        await sleep(50);
        return game.press(keys[index % keys.length] ?? '');
      });
      printRow(`${name} at ${cols}x${rows}`, timesText(times));
    };
    await time('Typing', 'x', KEYS.back);
    await game.press('help\r', 'Esc close');
    await time('Turning a page of help', KEYS.right, KEYS.left);
    await game.press('title\r', 'Campaign');
    await time('Moving through a menu', KEYS.down);
    await game.close();
  }
}

/** Every planning key of a run of the campaign that the planner wins. */
export async function wholeRun(): Promise<void> {
  for (const [cols, rows] of SIZES) {
    let run = newRun(ZIB, 1, 'run');
    const board = path.join(CACHE, 'run.avz');
    fs.writeFileSync(board, writeBoardFile(run));
    const game = await openBoard([], board, 'fast', cols, rows);
    const times = [await game.press('\t')];
    while (!runOutcome(run)) {
      const plan = planningBot(3)(run.game.position);
      for (const key of keysFor(run.game.position, plan).slice(0, -1)) {
        await sleep(100);
        times.push(await game.press(KEYS[key]));
      }
      run = applyAll(run, actionsOf(plan));
      await game.playRound(KEYS.enter);
      if (run.doors.length === 0) continue;
      // A page that follows a move takes no Enter at first.
      await sleep(700);
      await game.press(KEYS.enter, 'If you go');
      run = apply(run, { type: 'pick-door', door: 0 }).match;
    }
    await game.close();
    printRow(`Planning, ${times.length} keys of a run, at ${cols}x${rows}`, timesText(times));
  }
}

export async function worst(): Promise<void> {
  for (const [name, text] of Object.entries(worstBoards())) {
    const board = path.join(CACHE, 'worst.avz');
    fs.writeFileSync(board, text);

    const game = await openBoard([], board, 'instant', 200, 60);
    // The forecasts of the first turn are finished by then.
    await sleep(2000);
    // Each of these keys changes the screen.
    const cycle = text.includes('>')
      ? [KEYS.right, KEYS.down, KEYS.back, KEYS.back]
      : [KEYS.right, KEYS.down, KEYS.left, KEYS.up];
    const times = await repeat(25, async (index) => {
      await game.rest();
      return game.press(index === 0 ? '\t' : (cycle[(index - 1) % 4] ?? ''));
    });
    await game.close();
    printRow(
      `Planning on 99x99: ${name}`,
      `${ms(median(times))}, at most ${ms(Math.max(...times))}`,
    );
  }
}
