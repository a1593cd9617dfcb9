// Runs the tests against one mutant at a time. Stryker's own runner cannot: it puts vitest in
// threads, where a test may not change its folder.
import { BaseSequencer, createVitest } from 'vitest/node';

/** These read the source as text, or play the built game, which has no mutant in it. */
const LEFT_OUT = ['test/architecture.test.ts', 'test/cli/{bundle,piped,terminal}.test.ts'];
/** A mutant has hung after this much processor time: seconds, and times what its tests usually take. */
const HANG = { seconds: 15, times: 3 };

class AsGiven extends BaseSequencer {
  sort = async (files) => files;
}

/** Runs every test once without a mutant, to learn what it reaches and how long it takes. */
export async function openSuite() {
  const vitest = await createVitest('test', {
    watch: false,
    reporters: [{}],
    maxWorkers: 1,
    bail: 1,
    cache: false,
    cliExclude: LEFT_OUT,
    execArgv: ['--max-old-space-size=1024'],
    sequence: { sequencer: AsGiven },
  });
  const project = vitest.getRootProject();
  project.config.setupFiles.unshift(`${project.config.root}/scripts/mutate/setup.js`);
  await vitest.standalone();

  async function run(files, mutant) {
    project.provide('mutant', mutant);
    vitest.state.clearErrors();
    vitest.state.filesMap.clear();
    const { testModules, unhandledErrors } = await vitest.runTestSpecifications(files);
    const failed = testModules.find((file) => file.state() === 'failed');
    return { testModules, failed, errors: unhandledErrors };
  }

  const clean = await run(await vitest.globTestSpecifications());
  if (clean.failed || clean.errors.length > 0) {
    const fault = clean.failed?.relativeModuleId ?? clean.errors[0].message;
    throw new Error(`The tests fail without any mutant: ${fault}`);
  }
  const tests = clean.testModules
    .flatMap((file) => [...file.children.allTests('passed')])
    .map((test) => ({
      id: test.id,
      file: test.module.moduleId,
      seconds: test.diagnostic().duration / 1000,
      ...test.meta(),
    }));

  return {
    close: () => vitest.close(),
    async judge(mutant, seconds) {
      const candidates = testsFor(mutant, tests);
      let spent = 0;
      const chosen = candidates.filter((test) => {
        if (spent >= seconds) return false;
        spent += test.seconds;
        return true;
      });
      const counts = { testsRun: chosen.length, testsLeft: candidates.length - chosen.length };
      if (chosen.length === 0) return { verdict: 'survived', ...counts };
      const files = byFile(mutant, chosen).map(({ file, testIds }) =>
        project.createSpecification(file, { testIds }),
      );
      const cpuSeconds = HANG.seconds + HANG.times * spent;
      const { failed, errors } = await run(files, { id: mutant.id, cpuSeconds });
      const hasHung = errors.some(({ message }) => /worker/i.test(message));
      if (hasHung && !failed) return { verdict: 'hung', ...counts };
      return { verdict: failed || errors.length > 0 ? 'caught' : 'survived', ...counts };
    },
  };
}

/** The tests that reach a mutant, the quickest first. What runs as a file loads may matter to any other. */
function testsFor({ id }, tests) {
  const quickest = tests.toSorted((a, b) => a.seconds - b.seconds);
  const reaching = quickest.filter(({ reached }) => reached.includes(id));
  const loading = quickest.filter(({ loaded }) => loaded.includes(id));
  return [...new Set([...reaching, ...loading])];
}

/** A run ends at its first failure, so the files of the mutant's own folder go first, and quick before slow. */
function byFile({ fileName }, tests) {
  const [, folder] = fileName.split('/');
  return [...new Set(tests.map(({ file }) => file))]
    .map((file) => {
      const own = tests.filter((test) => test.file === file);
      return {
        file,
        testIds: own.map(({ id }) => id),
        isNear: file.includes(`/test/${folder}/`),
        seconds: own.reduce((sum, { seconds }) => sum + seconds, 0) / own.length,
      };
    })
    .sort((a, b) => b.isNear - a.isNear || a.seconds - b.seconds);
}
