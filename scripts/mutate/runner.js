// Vitest, with one mutant turned on at a time. Stryker's own runner will not do: it puts vitest in
// threads, where a test may not change its folder.
import { subscribe } from 'node:diagnostics_channel';
import { BaseSequencer, createVitest } from 'vitest/node';

/** These read the source as text, or play the built game, which has no mutant in it. */
const LEFT_OUT = ['test/architecture.test.ts', 'test/cli/{other-rules,piped,terminal}.test.ts'];

class AsGiven extends BaseSequencer {
  sort = async (files) => files;
}

/** A worker dies when a mutant takes too much time or memory. Vitest may then wait for it for ever. */
let onWorkerDeath = () => {};
subscribe('child_process', ({ process: child }) =>
  child.once('exit', (code) => {
    if (code === 0 || child.killed || !child.send) return;
    // Vitest still writes to it, and would crash on the closed channel.
    child.removeAllListeners('error').on('error', () => {});
    onWorkerDeath();
  }),
);

/** It cannot be used again after a run in which it `hasDied`. */
export async function startRunner() {
  const options = {
    watch: false,
    reporters: [{}],
    maxWorkers: 1,
    bail: 1,
    cache: false,
    cliExclude: LEFT_OUT,
    execArgv: ['--max-old-space-size=768'],
    sequence: { sequencer: AsGiven },
  };
  const vitest = await createVitest('test', options, { logLevel: 'error' });
  const project = vitest.getRootProject();
  project.config.setupFiles.unshift(`${project.config.root}/scripts/mutate/setup.js`);
  await vitest.standalone();

  async function finish(chosen) {
    const { testModules: files, unhandledErrors } = await vitest.runTestSpecifications(
      chosen?.map(({ file, testIds }) => project.createSpecification(file, { testIds })) ??
        (await vitest.globTestSpecifications()),
    );
    const failed = files.find((file) => file.state() === 'failed');
    return { files, fault: failed?.relativeModuleId ?? unhandledErrors[0]?.message };
  }

  return {
    close: () => vitest.close(),
    /** Runs the chosen tests of each file in order, or all tests, up to the first failure. */
    run(chosen, mutant) {
      project.provide('mutant', mutant);
      vitest.state.clearErrors();
      vitest.state.filesMap.clear();
      return new Promise((resolve, reject) => {
        onWorkerDeath = () => {
          vitest.cancelCurrentRun('test-failure').catch(() => {});
          resolve({ hasDied: true, fault: 'the worker has died' });
        };
        finish(chosen).then(resolve, reject);
      });
    },
  };
}
