/** One version of a workshop level. */
export interface LevelVersion {
  readonly id: string;
  readonly version: number;
}

/** What a room calls a version of a workshop level, where a chamber has its own id. */
export const workshopLevelId = (id: string, version: number): string => `workshop:${id}:${version}`;

/** Null for the id of any other kind of level. */
export function parseWorkshopLevelId(text: string): LevelVersion | null {
  const [, id, version] = /^workshop:([\w-]{1,40}):([1-9]\d{0,5})$/.exec(text) ?? [];
  return id === undefined ? null : { id, version: Number(version) };
}
