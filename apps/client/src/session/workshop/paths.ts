import type { LevelVersion } from '@throughline/netcode';

function withQuery(path: string, fields: Record<string, string | number | null | undefined>): string {
  const query = new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  return String(query) === '' ? path : `${path}?${query}`;
}

/** A level's page. Without a version it shows the newest. */
export const levelPath = (id: string, pack?: string | null, version?: number): string =>
  withQuery(`/level/${id}`, { version, pack });

export const playPath = ({ id, version }: LevelVersion, pack: string | null, game: 'solo' | 'duo' = 'solo'): string =>
  withQuery(`/${game}`, { level: id, version, pack });

export const packPath = (id: string): string => `/pack/${id}`;
