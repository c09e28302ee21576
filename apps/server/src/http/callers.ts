import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';

/**
 * Finds the address that a request counts against. `X-Forwarded-For` is believed only as far back as trusted proxies
 * wrote it.
 */
export class Callers {
  private readonly trusts: (address: string, hop: number) => boolean;
  private hasWarned = false;

  constructor(
    proxies: readonly string[],
    private readonly log: Logger,
  ) {
    this.trusts = proxyAddress.compile([...proxies]);
  }

  isProxy(address: string): boolean {
    return this.trusts(address, 0);
  }

  of(request: IncomingMessage): string {
    const peer = request.socket.remoteAddress ?? '';
    if (!this.hasWarned && request.headers['x-forwarded-for'] && !this.isProxy(peer)) {
      this.hasWarned = true;
      this.log.warn({ peer }, 'Ignoring X-Forwarded-For; if this is your proxy, name it with --trust-proxy');
    }
    const address = proxyAddress(request, this.trusts);
    return networkOf(ipaddr.isValid(address) ? address : peer);
  }
}

/** An IPv4 address, or an IPv6 address's /64, since one home is given all of that. */
export function networkOf(address: string): string {
  // A socket that has already closed has no address.
  if (!ipaddr.isValid(address)) return '';
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
