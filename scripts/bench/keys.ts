// The time from a key to its paint.
import { execSync } from 'node:child_process';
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
import { BOARDS, BUILT, CACHE, MOVES, openBoard, repeat, SIZES } from './setup.ts';
import { worstBoards } from './worst.ts';

const KEYS = {
  up: '\x1b[A',
  right: '\x1b[C',
  down: '\x1b[B',
  left: '\x1b[D',
  back: '\x7f',
  enter: '\r',
};

/** Aim, point an arrow, take that back, and step back to the Alien. */
const PLANNING = [KEYS.left, KEYS.up, KEYS.back, KEYS.back];

/** Keys, each of which changes the screen. */
async function keyTimes(
  board: string,
  cols: number,
  rows: number,
): Promise<Record<string, number[]>> {
  const game = await openBoard([], board, 'instant', cols, rows);
  const time = (keyAt: (index: number) => string): Promise<number[]> =>
    repeat(100, async (index) => {
      await sleep(25);
      return game.press(keyAt(index));
    });
  const typing = await time((index) => (index % 2 === 0 ? 'x' : '\x7f'));
  await game.press('\t');
  await sleep(100);
  const planning = await time((index) => PLANNING[index % 4] ?? '');
  const switching = planning.filter((_, index) => index % 4 === 1 || index % 4 === 2);
  await game.press(`${MOVES.slice(0, 4).join(';')}\r`);
  await sleep(1500);
  const scrolling = await time((index) => (index % 2 === 0 ? '\x1b[5~' : '\x1b[6~'));
  await game.press('zoé游\ré', 'not a command');
  await sleep(1000);
  const accented = await time((index) => (index % 2 === 0 ? 'x' : '\x7f'));
  await game.close();
  return {
    Typing: typing,
    'Typing by accents': accented,
    Planning: planning,
    'Planning, the switches alone': switching,
    'Scrolling the log': scrolling,
  };
}

export async function paint(): Promise<void> {
  for (const [name, board] of Object.entries(BOARDS)) {
    for (const [cols, rows] of SIZES) {
      for (const [key, times] of Object.entries(await keyTimes(board, cols, rows)))
        printRow(`${key}, key to paint, ${name} at ${cols}x${rows}`, timesText(times));
    }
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
    printRow(
      `Planning, key to paint, ${times.length} keys of a run of ${run.path.length} battles at ${cols}x${rows}`,
      timesText(times),
    );
  }
}

/** From the launch until plain mode has told the forecasts and the threats: the median of five. */
function plainTime(board: string): number {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    execSync(`"${process.execPath}" "${BUILT}" --load "${board}"`, { input: 'threats\n' });
    return performance.now() - start;
  });
  return median(times);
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
    const keys = [await game.pressAndSettle('\t')];
    keys.push(...(await repeat(24, (index) => game.pressAndSettle(cycle[index % 4] ?? ''))));
    await game.close();
    const spread = (times: number[]): string =>
      `${ms(median(times))}, at most ${ms(Math.max(...times))}`;
    printRow(
      `Worst case: ${name}`,
      `loading, forecasts and all threats ${ms(plainTime(board) - plainTime(BOARDS['a late 5x9 battle']))}; planning key to paint ${spread(keys.map(({ first }) => first))}; to the last forecast ${spread(keys.map(({ last }) => last))}`,
    );
  }
}
