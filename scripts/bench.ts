// Measures the built game in a real pseudo-terminal. Usage: npm run bench -- [launch] [planning] ...

import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ALIEN_KINDS } from '../source/content/aliens.ts';
import { newRun } from '../source/modes/campaign/run.ts';
import { PARS } from '../source/modes/puzzle/generator.ts';
import type { Bot } from '../source/solver/bots.ts';
import { depth } from './bench/depth.ts';
import { Driver } from './bench/driver.ts';
import { images } from './bench/images.ts';
import { otherKeys, wholeRun, worst } from './bench/keys.ts';
import { lastingBattle, lastingBoard } from './bench/lasting.ts';
import { pacing } from './bench/pacing.ts';
import { BOARDS, BUILT, CACHE, MOVES, openBoard, PROBE, repeat, SIZES } from './bench/setup.ts';
import { hintBot, playRun } from './bot-play.ts';
import { runParts } from './parts.ts';
import { median, ms, printHeader, printRow, timesText } from './statistics.ts';

async function launch(): Promise<void> {
  const firstFrame = async (...args: string[]): Promise<number> => {
    const game = new Driver(args);
    const time = (await game.until()) - game.startedAt;
    await game.close();
    return time;
  };
  // Taken in turns, so that all meet the same machine.
  const rounds = await repeat(21, async () => {
    const node = new Driver(['-e', '0']);
    return [
      (await node.ended()) - node.startedAt,
      await firstFrame(BUILT),
      await firstFrame(BUILT, 'classic'),
    ];
  });
  const [node = 0, ...times] = [0, 1, 2].map((column) =>
    median(rounds.map((round) => round[column] ?? 0)),
  );
  for (const [index, time] of times.entries()) {
    printRow(
      `Launch to ${['the title', 'Classic'][index]}, median`,
      `${ms(time)}, ${(time / node).toFixed(1)} times Node's ${ms(node)}`,
    );
  }
}

async function animation(): Promise<void> {
  for (const [name, board] of Object.entries(BOARDS)) {
    for (const [cols, rows] of SIZES) {
      const game = await openBoard(PROBE, board, 'normal', cols, rows);
      for (const move of MOVES.slice(0, 6)) await game.playRound(`${move}\r`);
      const { frames, peakMb } = await game.probe();
      await game.close();
      printRow(
        `A frame of animation, ${name} at ${cols}x${rows}`,
        `${timesText(frames)}; peak ${peakMb.toFixed(0)} MB`,
      );
    }
  }
}

async function idle(): Promise<void> {
  const game = await openBoard(PROBE, BOARDS['99x99'], 'normal', 80, 24);
  // V8 tidies its heap once, some seconds after the launch.
  await sleep(12_000);
  const before = await game.probe();
  const { frames } = game;
  await sleep(10_000);
  printRow(
    'Waiting 10 s for a key',
    `${ms((await game.probe()).cpuMs - before.cpuMs)} of CPU, ${game.frames - frames} frames`,
  );
  await game.close();
}

async function memory(): Promise<void> {
  const game = await openBoard(PROBE, BOARDS['99x99'], 'instant', 80, 24);
  const probes = await repeat(4, async (quarter) => {
    await repeat(2500, (index) =>
      game.press(`${MOVES[index % MOVES.length]}\r`, `${quarter * 2500 + index + 2},`),
    );
    return game.probe();
  });
  await game.close();
  printRow(
    'Memory after each 2,500 of 10,000 turns',
    `${probes.map(({ rssMb }) => rssMb.toFixed(0)).join(', ')} MB; peak ${probes.at(-1)?.peakMb.toFixed(0)} MB`,
  );
}

function campaignHintTimes(): number[] {
  const times: number[] = [];
  const timingBot: Bot = (position) => {
    const start = performance.now();
    const plan = hintBot(position);
    times.push(performance.now() - start);
    return plan;
  };
  for (const alienKind of ALIEN_KINDS) playRun(newRun(alienKind, 1, 'bench'), timingBot);
  return times;
}

async function thinking(): Promise<void> {
  // Each time is taken in a game that has just started, where the search's code is at its slowest.
  const firstTime = async (
    args: string[],
    before: string,
    key: string,
    text: string,
  ): Promise<number> => {
    const game = new Driver([BUILT, ...args]);
    await game.until();
    if (before) await game.press(before);
    await sleep(300);
    const time = await game.press(key, text);
    await game.close();
    return time;
  };
  for (const [size, flags] of [
    ['5x9', []],
    ['99x99', ['--rows=99', '--columns=99', '--zombies=9']],
  ] as const) {
    const times = await repeat(40, (index) =>
      firstTime([...flags, `--seed=bench-${index}`], '', '*', 'HINT'),
    );
    printRow(`Hint, key to paint, ${size}`, timesText(times));
  }
  printRow('Hint, search alone, over a run with each alien', timesText(campaignHintTimes()));
  const puzzles = await repeat(PARS.max * 6, (index) =>
    firstTime([], `puzzles; new; ${(index % PARS.max) + 1}`, '\r', 'Switches 0'),
  );
  printRow(`A new puzzle of par 1 to ${PARS.max}, key to paint`, timesText(puzzles));
}

fs.mkdirSync(CACHE, { recursive: true });
fs.writeFileSync(BOARDS['99x99'], lastingBoard());
fs.writeFileSync(BOARDS['a late 5x9 battle'], lastingBattle(9));

printHeader('Measure (median, 95th percentile)', 'This game');
const MEASURES = {
  launch,
  planning: wholeRun,
  keys: otherKeys,
  animation,
  pacing,
  worst,
  idle,
  memory,
  depth,
  thinking,
  images,
};
await runParts(MEASURES, process.argv.slice(2));
