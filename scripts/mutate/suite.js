// Chooses the tests for a mutant, and gives the verdict.
import { startRunner } from './runner.js';

/** Runs every test once without a mutant, to learn what it reaches and how long it takes. */
export async function openSuite() {
  let runner = await startRunner();
  const clean = await runner.run();
  if (clean.fault) throw new Error(`The tests fail without any mutant: ${clean.fault}`);
  const tests = clean.files
    .flatMap((file) => [...file.children.allTests('passed')])
    .map((test) => ({
      id: test.id,
      file: test.module.moduleId,
      seconds: test.diagnostic().duration / 1000,
      ...test.meta(),
    }));

  return {
    close: () => runner.close(),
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
      const usualSeconds = Object.fromEntries(chosen.map((test) => [test.id, test.seconds]));
      const { fault, hasDied } = await runner.run(byFile(mutant, chosen), {
        id: mutant.id,
        usualSeconds,
      });
      if (!hasDied) return { verdict: fault ? 'caught' : 'survived', fault, ...counts };
      runner.close().catch(() => {});
      runner = await startRunner();
      return { verdict: 'hung', ...counts };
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
