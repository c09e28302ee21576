import type { ApiError, Endpoint, InputOf, OutputOf } from '@throughline/netcode/community';
import { useEffect, useState } from 'preact/hooks';
import { callApi, isTemporary } from './api.ts';

/** Milliseconds between attempts while the server or its database is away. */
const RETRY_MS = 3000;

/** While the answer is on its way, both `data` and `error` are undefined. */
export interface Loaded<Data> {
  readonly data: Data | undefined;
  readonly error: ApiError | undefined;
  /** Asks again. The present data stays until the new arrives. */
  reload(): void;
}

/** Reads a route, again whenever `input` changes, and keeps trying while the failure is temporary. Null reads nothing. */
export function useApi<Route extends Endpoint>(route: Route, input: InputOf<Route> | null): Loaded<OutputOf<Route>> {
  const key = route.path + JSON.stringify(input);
  const [answer, setAnswer] = useState<{ key: string; data?: OutputOf<Route>; error?: ApiError }>();
  const [attempt, setAttempt] = useState(0);
  const reload = (): void => setAttempt((count) => count + 1);
  useEffect(() => {
    if (input === null) return undefined;
    const request = new AbortController();
    let retry: ReturnType<typeof setTimeout> | undefined;
    callApi(route, input, request.signal).then(
      (data) => request.signal.aborted || setAnswer({ key, data }),
      (error: ApiError) => {
        if (request.signal.aborted) return;
        setAnswer({ key, error });
        if (isTemporary(error)) retry = setTimeout(reload, RETRY_MS);
      },
    );
    return () => {
      request.abort();
      clearTimeout(retry);
    };
  }, [key, attempt]);
  const current = answer?.key === key ? answer : undefined;
  return { data: current?.data, error: current?.error, reload };
}
