// What the parts of the benchmark share.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Driver } from './driver.ts';

export const CACHE = path.resolve('node_modules/.cache/bench');
export const BUILT = path.resolve('dist/launch.cjs');
export const BOARDS = {
  'a late 5x9 battle': path.join(CACHE, 'battle.avz'),
  '99x99': path.join(CACHE, 'endless.avz'),
};
export const SIZES = [
  [80, 24],
  [200, 60],
] as const;
export const MOVES = ['up', 'right', 'down', 'left', 'right', 'up', 'left'];

export async function repeat<T>(
  count: number,
  step: (index: number) => Promise<T> | T,
): Promise<T[]> {
  const results: T[] = [];
  for (let index = 0; index < count; index++) results.push(await step(index));
  return results;
}

export async function openBoard(
  nodeArgs: string[],
  board: string,
  speed: string,
  cols: number,
  rows: number,
): Promise<Driver> {
  const game = new Driver([...nodeArgs, BUILT, '--load', board, '--speed', speed], cols, rows);
  await game.until();
  await sleep(300);
  return game;
}
