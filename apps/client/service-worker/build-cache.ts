/** The page's path in the scope. The server has completed its links, so it serves for every address. */
export const SHELL = '';

/** Earlier builds that are kept for tabs that are still open, at most. Each takes about 4 MB. */
const MAX_OLDER_BUILDS = 3;

/** The server's files differ only in how they are compressed. */
const ANY_ENCODING = { ignoreVary: true };

/**
 * The files of one build, in a cache of their own. Workbox's precache would delete the last build's as this one takes
 * over, from under the pages that still run it.
 */
export class BuildCache {
  /** The page's script. Its name has a hash of every file that it can load, so it names the build. */
  private readonly script: string;
  private readonly prefix: string;
  private readonly name: string;

  constructor(
    private readonly scope: string,
    private readonly files: readonly string[],
  ) {
    this.script = new URL(files.find((url) => /\/assets\/index-[\w-]+\.js$/.test(url)) as string).pathname;
    // One origin may serve several games, under different paths.
    this.prefix = `throughline ${scope} `;
    this.name = this.prefix + this.script;
  }

  /** Rejects unless it has every file. The browser then tries again on the next visit, and goes on from there. */
  async download(): Promise<void> {
    const cache = await caches.open(this.name);
    // One at a time, since someone may be playing over the same connection.
    for (const url of this.files) {
      const isHashed = url.startsWith(`${this.scope}assets/`);
      await cache.put(url, (isHashed && (await this.find(url))) || (await fetchWhole(url)));
    }
    const shell = await fetchWhole(this.scope + SHELL);
    // During a cluster's upgrade, another process may answer.
    if (!(await shell.clone().text()).includes(this.script)) throw new Error('The page is of another build.');
    await cache.put(this.scope + SHELL, shell);
  }

  /** This build's copy, or else another's. It has the headers that the server sent. */
  async find(url: string): Promise<Response | undefined> {
    return (await caches.match(url, { ...ANY_ENCODING, cacheName: this.name })) ?? caches.match(url, ANY_ENCODING);
  }

  async trim(): Promise<void> {
    for (const name of (await this.older()).slice(0, -MAX_OLDER_BUILDS)) await caches.delete(name);
  }

  /** Drops every earlier build but the one that has this script. */
  async dropOlderWithout(script: string): Promise<void> {
    const inUse = this.prefix + new URL(script).pathname;
    for (const name of await this.older()) if (name !== inUse) await caches.delete(name);
  }

  /** Caches are listed oldest first. A later one is that of a build that is still downloading. */
  private async older(): Promise<string[]> {
    const names = (await caches.keys()).filter((name) => name.startsWith(this.prefix));
    return names.slice(0, Math.max(0, names.indexOf(this.name)));
  }
}

async function fetchWhole(url: string): Promise<Response> {
  // A network's own sign-in page must not be taken for a file.
  const response = await fetch(url, { priority: 'low', redirect: 'error' });
  if (!response.ok) throw new Error(`The server answered ${url} with status ${response.status}.`);
  return response;
}
