// Runs in vitest's worker before each test file: turns a mutant on, or notes what each test reaches.
import { Worker } from 'node:worker_threads';
import { afterEach, beforeEach, inject } from 'vitest';

const mutant = inject('mutant');

if (!globalThis.__stryker__) {
  globalThis.__stryker__ = {
    activeMutant: mutant?.id,
    mutantCoverage: { static: {}, perTest: {} },
  };
  if (mutant) endAfter(mutant.cpuSeconds);
}

if (!mutant) {
  const stryker = globalThis.__stryker__;
  beforeEach(({ task }) => {
    stryker.currentTestId = task.id;
  });
  afterEach(({ task }) => {
    stryker.currentTestId = undefined;
    task.meta.reached = Object.keys(stryker.mutantCoverage.perTest[task.id] ?? {});
    task.meta.loaded = Object.keys(stryker.mutantCoverage.static);
  });
}

/** Only another thread can end an endless loop. It counts processor time, so a busy machine fakes no hang. */
function endAfter(seconds) {
  const watch = `setInterval(() => {
    if (process.cpuUsage().user > ${seconds * 1e6}) process.kill(process.pid, 'SIGKILL');
  }, 250)`;
  new Worker(watch, { eval: true, execArgv: [] }).unref();
}
