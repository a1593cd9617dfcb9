// The image look, in both protocols. No terminal draws the images, so this is the game's share alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, ms, printRow, timesText } from '../statistics.ts';
import { Driver } from './driver.ts';
import { BOARDS, BUILT, KEYS, MOVES, openBoard, PROBE, repeat } from './setup.ts';
import { PROTOCOLS, type Protocol, WITHOUT_IMAGES, withImages } from './terminals.ts';

const LATE = 'a late 5x9 battle';
/** A board, the window's columns and rows, and a character's width in pixels. */
const CASES = [
  [LATE, 80, 24, 10],
  [LATE, 120, 35, 10],
  [LATE, 200, 60, 10],
  [LATE, 120, 35, 20],
  ['99x99', 120, 35, 10],
] as const;
const SLOW_LINK = 200_000;
const ROUNDS = 5;

async function playRounds(
  game: Driver,
): Promise<{ times: number[]; frames: number; sizes: number[] }> {
  const { frames } = game;
  const sizes: number[] = [];
  const times = await repeat(ROUNDS, async (index) => {
    const { bytes } = game;
    const time = await game.playRound(`${MOVES[index]}\r`);
    await game.rest();
    sizes.push(game.bytes - bytes);
    return time;
  });
  return { times, frames: game.frames - frames, sizes };
}

function roundsText({ times, frames, sizes }: Awaited<ReturnType<typeof playRounds>>): string {
  const seconds = times.reduce((sum, time) => sum + time) / 1000;
  const [usual, most] = [median(sizes), Math.max(...sizes)].map((size) => (size / 1e6).toFixed(2));
  return `${(seconds / ROUNDS).toFixed(2)} s a round, ${(frames / seconds).toFixed(1)} frames a second, ${usual} MB (at most ${most})`;
}

async function play(protocol: Protocol): Promise<void> {
  for (const [board, cols, rows, width] of CASES) {
    const game = await openBoard(
      PROBE,
      BOARDS[board],
      'normal',
      cols,
      rows,
      withImages(protocol, width),
    );
    await game.rest();
    await game.press('steering on\r', 'Steering is on');
    // Each of these keys changes the route.
    const cycle = [KEYS.right, KEYS.back, KEYS.down, KEYS.back, KEYS.left, KEYS.back];
    const keys = await repeat(42, async (index) => {
      await sleep(100);
      return game.press(cycle[index % cycle.length] ?? '');
    });
    const rounds = await playRounds(game);
    const { peakMb } = await game.probe();
    await game.close();
    printRow(
      `${protocol}, ${board} at ${cols}x${rows}, ${width}x${2 * width} pixels`,
      `a key ${timesText(keys)}; ${roundsText(rounds)}; peak ${peakMb.toFixed(0)} MB`,
    );
  }
}

async function slowLink(protocol: Protocol): Promise<void> {
  const terminal = { ...withImages(protocol), bytesPerSecond: SLOW_LINK };
  const game = await openBoard([], BOARDS[LATE], 'normal', 120, 35, terminal);
  await game.rest();
  printRow(`${protocol}, 120x35 at ${SLOW_LINK / 1000} kB/s`, roundsText(await playRounds(game)));
  await game.close();
}

async function longGame(protocol: Protocol): Promise<void> {
  const game = await openBoard(PROBE, BOARDS['99x99'], 'instant', 120, 35, withImages(protocol));
  const probes = await repeat(4, async (quarter) => {
    await repeat(250, (index) =>
      game.press(`${MOVES[index % MOVES.length]}\r`, `${quarter * 250 + index + 2},`),
    );
    return game.probe();
  });
  printRow(
    `${protocol}, memory after each 250 of 1,000 turns`,
    `${probes.map(({ rssMb }) => rssMb.toFixed(0)).join(', ')} MB`,
  );
  await game.close();
}

async function idle(protocol: Protocol): Promise<void> {
  const game = await openBoard(PROBE, BOARDS[LATE], 'normal', 120, 35, withImages(protocol));
  // V8 tidies its heap some seconds after the launch.
  await sleep(12_000);
  const [before, bytes] = [await game.probe(), game.bytes];
  await sleep(10_000);
  printRow(
    `${protocol}, waiting 10 s for a key`,
    `${ms((await game.probe()).cpuMs - before.cpuMs)} of CPU, ${game.bytes - bytes} bytes`,
  );
  await game.close();
}

async function launch(): Promise<void> {
  const terminals = [WITHOUT_IMAGES, ...PROTOCOLS.map((protocol) => withImages(protocol))];
  // Taken in turns, so that all meet the same machine.
  const times = await repeat(21 * terminals.length, async (index) => {
    const game = new Driver([BUILT], 80, 24, terminals[index % terminals.length]);
    const time = (await game.until()) - game.startedAt;
    await game.close();
    return time;
  });
  for (const [index, name] of ['without images', ...PROTOCOLS].entries()) {
    const own = times.filter((_, at) => at % terminals.length === index);
    printRow(`Launch to the title, ${name}`, timesText(own));
  }
}

export async function images(): Promise<void> {
  await launch();
  for (const measure of [play, slowLink, idle, longGame])
    for (const protocol of PROTOCOLS) await measure(protocol);
}
