import { until } from './bot.ts';

/** One figure from a server's `/metrics`, by its name after `throughline_`. */
export async function metric({ url }, name) {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`throughline_${name} `))?.split(' ')[1]);
}

/** Asks for a seat, as the SDK does, but doesn't take it. */
export async function matchmake(url, path, options = {}, headers = {}) {
  const response = await fetch(`${url}/matchmake/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(options),
  });
  return { status: response.status, retryAfter: response.headers.get('retry-after'), ...(await response.json()) };
}

/** `what` is `rooms` or `replays`. */
export const listOf = async (url, what) => (await (await fetch(`${url}/api/${what}`)).json())[what];

/** The first list of rooms for which `holds`. Each process keeps its list for a moment, so a second answer may be older. */
export const roomsOnce = (url, holds) =>
  until(async () => {
    const rooms = await listOf(url, 'rooms');
    return rooms?.some(holds) && rooms;
  });

export const health = async ({ url }) => (await (await fetch(`${url}/healthz`)).json()).status;
