import { useSignal } from '@preact/signals';
import type { Reach } from '@throughline/netcode';
import { useEffect } from 'preact/hooks';
import { fetchFromServer } from '../server-api.ts';

/** Who can reach the server, for wording a link to it. Null until the server has answered. */
export function useReach(): Reach | null {
  const reach = useSignal<Reach | null>(null);
  useEffect(() => {
    fetchFromServer('/api/reach')
      .then((response): Promise<Reach> => response.json())
      // Without an answer, the page's own address is the best link there is.
      .catch((): Reach => ({ isLoopbackOnly: true, lanUrls: [] }))
      .then((answer) => {
        reach.value = answer;
      });
  }, []);
  return reach.value;
}
