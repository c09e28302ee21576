/** A browser's storage, which refuses every write while it `isFull`. */
export function fakeStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.isFull) throw new Error('The quota has been exceeded.');
      items.set(key, value);
    },
  };
}
