// The only module that uses localStorage or sessionStorage. Nothing here throws, and a `StoredItem` never overwrites
// text that it could not read in full.

/** Between a key and the number of a text that was set aside from it. */
const ASIDE = '.set-aside.';

/** `local` is shared by a browser's tabs. `session` belongs to one tab, and lasts across a reload. */
type Area = 'local' | 'session';

/** Where storage is blocked, even reading the global throws. */
function attempt<Result>(use: (storage: Storage) => Result, area: Area = 'local'): Result | undefined {
  try {
    return use(area === 'local' ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}

export const isStorageBlocked = (): boolean => attempt((storage) => storage.getItem('')) === undefined;

export const readText = (key: string, area?: Area): string | null =>
  attempt((storage) => storage.getItem(key), area) ?? null;

let isAnyWriteRefused = false;

/** Whether the page may hold something that only lasts as long as it does. */
export const hasRefusedWrite = (): boolean => isAnyWriteRefused;

/** Returns false if storage is blocked or full. */
export function writeText(key: string, text: string, area?: Area): boolean {
  const isWritten = attempt((storage) => {
    storage.setItem(key, text);
    return true;
  }, area);
  isAnyWriteRefused ||= !isWritten;
  return isWritten ?? false;
}

export const removeText = (key: string): void => attempt((storage) => storage.removeItem(key));

export function keysStartingWith(prefix: string): string[] {
  const keys = attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
  return (keys ?? []).flatMap((key) => (key?.startsWith(prefix) ? key : []));
}

let hasRequested = false;

/** Asks the browser not to clear this site's storage. Firefox asks the user, so wait until there is something to lose. */
export function requestPersistence(): void {
  if (hasRequested) return;
  hasRequested = true;
  // Only pages on HTTPS or localhost have `persist`.
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/** A JSON object with its version in the field `format`. */
export interface Format<Data> {
  readonly version: number;
  /** Reads the valid fields, as plain JSON, and gives the rest their defaults. It must not throw. */
  parse(fields: object): Data;
}

export interface Decoded<Data> {
  readonly data: Data;
  /** `damaged` if the text holds anything that `data` does not. */
  readonly condition: 'whole' | 'damaged' | 'newer';
}

export function decode<Data>({ version, parse }: Format<Data>, text: string | null): Decoded<Data> {
  if (text === null) return { data: parse({}), condition: 'whole' };
  const { format, ...fields } = objectIn(text);
  if (format !== version)
    return { data: parse({}), condition: typeof format === 'number' && format > version ? 'newer' : 'damaged' };
  const data = parse(fields);
  return { data, condition: contains(data, fields) ? 'whole' : 'damaged' };
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function objectIn(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

function contains(whole: unknown, part: unknown): boolean {
  if (!isObject(whole) || !isObject(part)) return whole === part;
  if (Array.isArray(whole) !== Array.isArray(part)) return false;
  return Object.entries(part).every(([name, value]) => contains(whole[name], value));
}

/**
 * Versioned data under one key. Damaged text is copied to `KEY.set-aside.N` before it is replaced. A newer version's
 * text stays where that version will look for it, and this one uses `KEY.format-N` meanwhile.
 */
export class StoredItem<Data extends object> {
  private readonly spareKey: string;

  constructor(
    private readonly key: string,
    private readonly format: Format<Data>,
  ) {
    this.spareKey = `${key}.format-${format.version}`;
  }

  read(): Data {
    return decode(this.format, readText(this.keyInUse())).data;
  }

  /** False if it could not be saved. The old text is then unchanged. */
  write(data: Partial<Data>): boolean {
    if (isStorageBlocked()) return false;
    const key = this.keyInUse();
    const old = readText(key);
    if (old !== null && !this.isWhole(old) && !this.setAside(old)) return false;
    return writeText(key, JSON.stringify({ format: this.format.version, ...data }));
  }

  /** Calls `listener` when another tab changes or clears it. */
  onChange(listener: () => void): void {
    addEventListener('storage', ({ key }) => [this.key, this.spareKey, null].includes(key) && listener());
  }

  /** Every text kept for this item that `read` does not give in full. */
  unreadTexts(): string[] {
    const inUse = this.keyInUse();
    return [this.key, ...keysStartingWith(`${this.key}.`)].flatMap((key) => {
      const text = readText(key);
      return text === null || (key === inUse && this.isWhole(text)) ? [] : text;
    });
  }

  /** Keeps `text` under a key of its own, once. False if there is no room. */
  setAside(text: string): boolean {
    const taken = keysStartingWith(this.key + ASIDE);
    if (taken.some((key) => readText(key) === text)) return true;
    let number = 1;
    while (taken.includes(this.key + ASIDE + number)) number++;
    return writeText(this.key + ASIDE + number, text);
  }

  private isWhole(text: string): boolean {
    return decode(this.format, text).condition === 'whole';
  }

  private keyInUse(): string {
    return decode(this.format, readText(this.key)).condition === 'newer' ? this.spareKey : this.key;
  }
}
