import { type AddressInfo, BlockList, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import type { Reach } from '@throughline/netcode';

export interface Addresses extends Reach {
  /** Where a browser on this machine finds the game. */
  readonly localUrl: string;
}

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(address: string): boolean {
  return LOOPBACK.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');
}

/** The URLs at which a listening socket can be reached. */
export function addressesOf(
  { address, port }: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
  basePath = '',
): Addresses {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}${basePath}`;
  if (isLoopback(address)) return { localUrl: urlOf(address), lanUrls: [], isLoopbackOnly: true };
  if (address !== '0.0.0.0' && address !== '::') {
    return { localUrl: urlOf(address), lanUrls: [urlOf(address)], isLoopbackOnly: false };
  }
  const lan = Object.values(interfaces).flatMap((addresses = []) =>
    addresses.filter((ip) => ip.family === 'IPv4' && !ip.internal),
  );
  return { localUrl: urlOf('127.0.0.1'), lanUrls: lan.map((ip) => urlOf(ip.address)), isLoopbackOnly: false };
}
