import { useEffect, useState } from 'react';
import type { Position } from '../../engine/position.ts';
import { type Verdict, verdictInSteps } from '../../flow/text/verdict.ts';

/** The longest that a key may have to wait for the search. */
const SLICE_MS = 4;

/** Searches between the keys. Nothing until the search for this very position is done. */
export function useVerdict(position: Position): Verdict | undefined {
  const [found, setFound] = useState<{ position: Position; verdict: Verdict }>();
  useEffect(() => {
    const steps = verdictInSteps(position);
    const searchAWhile = (): void => {
      const until = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < until) step = steps.next();
      if (step.done) setFound({ position, verdict: step.value });
      else next = setImmediate(searchAWhile);
    };
    let next = setImmediate(searchAWhile);
    return () => clearImmediate(next);
  }, [position]);
  return found?.position === position ? found.verdict : undefined;
}
