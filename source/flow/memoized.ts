/** For a pure function of few different values. Nothing is ever forgotten. */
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

/** For a pure function of an object. What it gave is forgotten with the object. */
export function weaklyMemoized<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  return memoized(compute, new WeakMap<Key, Value>());
}
