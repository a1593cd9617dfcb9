// Loaded into the game by the benchmark. It times each frame that a timer starts, and writes down
// what it has seen when it gets SIGUSR2.
import fs from 'node:fs';

const FRAME_END = '\x1b[?2026l';
const frames = [];
let frameStart;

const { setTimeout } = globalThis;
globalThis.setTimeout = (callback, delay, ...rest) =>
  setTimeout(() => {
    // Shorter timers are React's own.
    if (delay > 1) frameStart = performance.now();
    callback(...rest);
  }, delay);

const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text, ...rest) => {
  const result = write(text, ...rest);
  if (text.endsWith(FRAME_END) && frameStart) {
    frames.push(performance.now() - frameStart);
    frameStart = undefined;
  }
  return result;
};

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const report = {
    frames,
    cpuMs: (user + system) / 1000,
    rssMb: process.memoryUsage.rss() / 1e6,
    peakMb: (process.resourceUsage().maxRSS * 1024) / 1e6,
  };
  fs.writeFileSync('probe.tmp', JSON.stringify(report));
  fs.renameSync('probe.tmp', 'probe.json');
});
