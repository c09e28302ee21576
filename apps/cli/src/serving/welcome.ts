import type { RunningServer } from '@throughline/server';
import { renderUnicodeCompact } from 'uqr';

type Addresses = Pick<RunningServer, 'localUrl' | 'lanUrls' | 'isLoopbackOnly'>;

/** What `serve` says once it is listening: where to play, and who else can. */
export function welcome(addresses: Addresses, hasProxy: boolean): string {
  return `${[`Throughline is running at ${addresses.localUrl}`, ...whoCanJoin(addresses, hasProxy)].join('\n')}\n`;
}

function whoCanJoin({ lanUrls, isLoopbackOnly }: Addresses, hasProxy: boolean): string[] {
  if (isLoopbackOnly && hasProxy) return ['Other machines connect through your proxy.'];
  if (isLoopbackOnly) {
    return [
      'Only this machine can connect. To let friends in, add --host 0.0.0.0 (in a checkout: npm start -- --host 0.0.0.0)',
    ];
  }
  const [first] = lanUrls;
  if (first === undefined) return ['Other machines may connect, but this one has no network address at the moment.'];
  const code = renderUnicodeCompact(first, { border: 2 }).split('\n');
  return ['Friends on your network can join at:', ...[...lanUrls, '', ...code].map((line) => `  ${line}`.trimEnd())];
}
