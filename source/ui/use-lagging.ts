import { useDeferredValue, useLayoutEffect, useRef } from 'react';

/**
 * A value that is slow to draw comes one frame late, so that the rest of a key's paint does not
 * wait for it. `useDeferredValue` alone would draw every frame twice.
 */
export function useLagging<Value>(value: Value, isSlow: boolean): Value {
  const last = useRef(value);
  const hasCaughtUp = useDeferredValue(isSlow && value) === value;
  const shown = isSlow && !hasCaughtUp ? last.current : value;
  useLayoutEffect(() => {
    last.current = shown;
  });
  return shown;
}
