import type { Reach } from '@throughline/netcode';

export interface Invitation {
  readonly link: string;
  /** Who can open it. */
  readonly audience: 'this machine' | 'this network' | 'anyone who reaches the server';
}

/** Names that mean "the machine I am on", and so something else to a friend. */
const THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The best link to a room that a game at the address `base` can offer. */
export function invitationTo(code: string, base: string, lanUrls: Reach['lanUrls']): Invitation {
  const path = `/r/${code}`;
  if (!THIS_MACHINE.test(new URL(base).hostname))
    return { link: base + path, audience: 'anyone who reaches the server' };
  const [lan] = lanUrls;
  return lan ? { link: lan + path, audience: 'this network' } : { link: base + path, audience: 'this machine' };
}
