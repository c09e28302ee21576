import type { Reach } from '@throughline/netcode';

export interface Invitation {
  readonly link: string;
  /** Who can open it. */
  readonly reachableFrom: 'this machine' | 'this network' | 'anyone who reaches the server';
}

/** Names that mean "the machine I am on", and so something else to a friend. */
const THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const invitationTo = (code: string, base: string, lanUrls: Reach['lanUrls']): Invitation =>
  linkTo(`/r/${code}`, base, lanUrls);

/** The most widely usable link to one of the game's paths, for a page at the address `base`. */
export function linkTo(path: string, base: string, lanUrls: Reach['lanUrls']): Invitation {
  if (!THIS_MACHINE.test(new URL(base).hostname))
    return { link: base + path, reachableFrom: 'anyone who reaches the server' };
  const [lan] = lanUrls;
  return lan
    ? { link: lan + path, reachableFrom: 'this network' }
    : { link: base + path, reachableFrom: 'this machine' };
}
