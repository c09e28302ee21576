/**
 * Makes a function that can be called in every frame. It starts to load a value when it is first asked for, and gives
 * null until that has arrived. If the load fails it gives null for good: the game needs no sound to be played.
 */
export function onDemand<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Value | null {
  const values = new Map<Key, Value | null>();
  return (key) => {
    if (!values.has(key)) {
      values.set(key, null);
      load(key).then(
        (value) => values.set(key, value),
        () => undefined,
      );
    }
    return values.get(key) ?? null;
  };
}
