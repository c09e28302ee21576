import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { fetchFromServer } from '../server-api.ts';

/** False until the server has said that it still has this replay. An empty id is none. */
export function useIsStored(id: string): boolean {
  const found = useSignal<string | null>(null);
  useEffect(() => {
    if (id === '') return;
    fetchFromServer(`/api/replays/${id}`, { method: 'HEAD' }).then(
      ({ ok }) => {
        if (ok) found.value = id;
      },
      () => undefined,
    );
  }, [id]);
  return found.value === id;
}
