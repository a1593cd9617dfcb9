/** Caches a pure function. Results are kept for ever, so it suits only a few different keys. */
export function memoized<Key, Value>(
  compute: (key: Key) => Value,
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown } = new Map(),
): (key: Key) => Value {
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}

/** Caches a pure function of an object. Each result is dropped along with its object. */
export function weaklyMemoized<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  return memoized(compute, new WeakMap<Key, Value>());
}
