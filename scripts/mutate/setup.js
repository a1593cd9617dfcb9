// Runs in vitest's worker before each test file: turns a mutant on, or notes what each test reaches.
import { Worker } from 'node:worker_threads';
import { afterEach, beforeEach, inject } from 'vitest';

/** A test has hung after this much processor time: seconds, and times what it usually takes. */
const HANG = { seconds: 20, times: 3 };

/** Only another thread can end an endless loop. It counts processor time, so a busy machine fakes no hang. */
const WATCHDOG = `
  let limit = Infinity;
  require('node:worker_threads').parentPort.on('message', (next) => { limit = next; });
  setInterval(() => process.cpuUsage().user > limit && process.kill(process.pid, 'SIGKILL'), 250);`;

const mutant = inject('mutant');
globalThis.__stryker__ ??= {
  activeMutant: mutant?.id,
  mutantCoverage: { static: {}, perTest: {} },
};
const stryker = globalThis.__stryker__;

if (mutant) {
  stryker.watchdog ??= new Worker(WATCHDOG, { eval: true, execArgv: [] });
  stryker.watchdog.unref();
  // The file has yet to load.
  allowFor(1);
  beforeEach(({ task }) => allowFor(mutant.usualSeconds[task.id] ?? 0));
} else {
  beforeEach(({ task }) => {
    stryker.currentTestId = task.id;
  });
  afterEach(({ task }) => {
    stryker.currentTestId = undefined;
    task.meta.reached = Object.keys(stryker.mutantCoverage.perTest[task.id] ?? {});
    task.meta.loaded = Object.keys(stryker.mutantCoverage.static);
  });
}

function allowFor(usualSeconds) {
  const seconds = HANG.seconds + HANG.times * usualSeconds;
  stryker.watchdog.postMessage(process.cpuUsage().user + seconds * 1e6);
}
