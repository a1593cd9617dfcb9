import { useCallback, useLayoutEffect, useRef } from 'react';

/** One lasting function that calls the latest `handle`, so that a memoized component need not be drawn again for it. */
export function useHandler<Value>(handle: (value: Value) => unknown): (value: Value) => void {
  const latest = useRef(handle);
  useLayoutEffect(() => {
    latest.current = handle;
  });
  return useCallback((value) => void latest.current(value), []);
}
