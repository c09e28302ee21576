import { join } from 'node:path';
import { FENCED, FREE, LEASE_MS, type Lease, OWNER_FOLDER } from './lease.ts';
import { changedAt, namesIn, tryMove } from './room-files.ts';

/** A search can miss a room that is moved meanwhile, and a room is moved three times on its way to another process. */
const SEARCHES = 4;

/** The folders of all processes but this one, past and present. lease.ts explains their names. */
export class OtherOwners {
  /** Each owner's last touch, and when it was first seen. No two clocks are compared, so none needs to be right. */
  private touches = new Map<string, { readonly time: number; readonly seenAt: number }>();

  constructor(
    private readonly root: string,
    private readonly lease: Pick<Lease, 'folder'>,
  ) {}

  /** The folders whose rooms may be taken. Call it regularly: it frees those whose owners it has seen fall silent. */
  async freeFolders(): Promise<string[]> {
    const [folders, free] = [await this.list(), [] as string[]];
    for (const { base, suffix } of folders) {
      if (suffix === FREE || (await this.freeIfSilent(base, suffix))) free.push(base + FREE);
    }
    this.touches = new Map([...this.touches].filter(([owner]) => folders.some(({ base }) => base === owner)));
    return free;
  }

  async hasRoom(code: string): Promise<boolean> {
    for (let search = 0; search < SEARCHES; search++) {
      for (const { base, suffix } of await this.list()) {
        if ((await changedAt(join(base + suffix, code))) !== null) return true;
      }
    }
    return false;
  }

  private async list(): Promise<{ base: string; suffix: string }[]> {
    return (await namesIn(this.root)).flatMap((name) => {
      const [, owner, suffix = ''] = OWNER_FOLDER.exec(name) ?? [];
      const isOther = owner !== undefined && join(this.root, name) !== this.lease.folder;
      return isOther ? { base: join(this.root, owner), suffix } : [];
    });
  }

  private async freeIfSilent(base: string, suffix: string): Promise<boolean> {
    if (suffix === '' && !((await this.isSilent(base, '')) && (await tryMove(base, base + FENCED)))) return false;
    // The owner may have woken and touched its folder just before the fence. That touch must run out too.
    return (await this.isSilent(base, FENCED)) && tryMove(base + FENCED, base + FREE);
  }

  private async isSilent(base: string, suffix: string): Promise<boolean> {
    const [askedAt, time] = [performance.now(), await changedAt(base + suffix)];
    const last = this.touches.get(base);
    if (time === last?.time) return askedAt - last.seenAt > LEASE_MS;
    if (time !== null) this.touches.set(base, { time, seenAt: performance.now() });
    return false;
  }
}
