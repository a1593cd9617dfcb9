// What the parts of the benchmark share.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Driver } from './driver.ts';
import type { Terminal } from './terminals.ts';

export const CACHE = path.resolve('node_modules/.cache/bench');
export const BUILT = path.resolve('dist/launch.cjs');
export const PROBE = ['--import', path.resolve('scripts/bench/probe.js')];
export const BOARDS = {
  'a late 5x9 battle': path.join(CACHE, 'battle.avz'),
  '99x99': path.join(CACHE, 'lasting.avz'),
};
export const SIZES = [
  [80, 24],
  [200, 60],
] as const;
export const KEYS = {
  up: '\x1b[A',
  right: '\x1b[C',
  down: '\x1b[B',
  left: '\x1b[D',
  back: '\x7f',
  enter: '\r',
  '.': '.',
  tab: '\t',
};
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
  terminal?: Terminal,
): Promise<Driver> {
  const game = new Driver(
    [...nodeArgs, BUILT, '--load', board, '--speed', speed],
    cols,
    rows,
    terminal,
  );
  await game.until();
  await sleep(300);
  return game;
}
