import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';

/** The guard sets this on every request, from `Callers.originOf`. */
export const ORIGIN_HEADER = 'x-caller-origin';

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

  /** The scheme and host by which the caller reached the game. They are the caller's word, so answer only the caller with them. */
  originOf({ headers, socket }: IncomingMessage): string {
    // Chained proxies send lists, whose first entry is from the one nearest the caller.
    const first = (name: string): string | undefined =>
      String(headers[name] ?? '')
        .split(',')[0]
        ?.trim() || undefined;
    // A proxy that doesn't say is taken to be there for HTTPS, as the one in deploy/ is.
    const said = first('x-forwarded-proto') ?? (first('x-forwarded-for') ? 'https' : 'http');
    const forwarded = this.isProxy(socket.remoteAddress ?? '') ? first('x-forwarded-host') : undefined;
    const urls = [forwarded, headers.host].map((host = '') => `${said === 'https' ? 'https' : 'http'}://${host}`);
    return new URL(urls.find((url) => URL.canParse(url)) ?? 'http://localhost').origin;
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
