import type { ApiError, Endpoint, InputOf, OutputOf } from '@throughline/netcode/community';
import { useRef, useState } from 'preact/hooks';
import { useApi } from '../../session/community/use-api.ts';

interface Pages<Item> {
  /** Those of the input before stay until the first page of this one has come, so that a list doesn't blink. */
  readonly items: readonly Item[] | undefined;
  readonly isLoading: boolean;
  readonly error: ApiError | undefined;
  /** Asks for the next page. Undefined if there is none. */
  readonly more: (() => void) | undefined;
}

/** Reads a route that has a `cursor` and a `next`, a page at a time. */
export function usePages<Route extends Endpoint, Item extends { readonly id: string }>(
  route: Route,
  input: InputOf<Route>,
  pageOf: (output: OutputOf<Route>) => { items: readonly Item[]; next: string | null },
): Pages<Item> {
  const key = JSON.stringify(input);
  const [asked, setAsked] = useState<{ key: string; cursor: string; before: readonly Item[] } | null>(null);
  if (asked !== null && asked.key !== key) setAsked(null);
  const earlier = asked?.key === key ? asked : null;
  const { data, error } = useApi(route, { ...input, cursor: earlier?.cursor });
  const page = data && pageOf(data);
  const shown = useRef<readonly Item[] | undefined>(undefined);
  // An item that has become less popular since the last page can come twice.
  if (page)
    shown.current = [...new Map([...(earlier?.before ?? []), ...page.items].map((item) => [item.id, item])).values()];
  else if (error && !earlier) shown.current = undefined;
  const [items, cursor] = [shown.current, page ? page.next : earlier?.cursor];
  const more = cursor && items ? () => page && setAsked({ key, cursor, before: items }) : undefined;
  return { items, isLoading: !data && !error, error, more };
}
