import {
  ApiError,
  type Endpoint,
  type InputOf,
  type OutputOf,
  refusalIn,
  requestFor,
} from '@throughline/netcode/community';
import { fetchFromServer, ProxyError } from '../server-api.ts';
import { ensureSecret, profileSecret } from './secret.ts';

const UNREACHABLE = 'The server can’t be reached. Check your connection.';

/** Calls a route as this browser's profile, which is made if the route needs one. Throws only an `ApiError`. */
export async function callApi<Route extends Endpoint>(
  route: Route,
  input: InputOf<Route>,
  signal?: AbortSignal,
): Promise<OutputOf<Route>> {
  const needsProfile = route.access === 'profile' || route.access === 'owner';
  const { path, ...init } = requestFor(route, input, needsProfile ? ensureSecret() : profileSecret());
  const response = await fetchFromServer(path, { ...init, signal }).catch((error: unknown) => {
    // A proxy refuses a body that is over its own limit, and trying again would not help.
    const isTooLarge = error instanceof ProxyError && error.status === 413;
    throw isTooLarge
      ? new ApiError(413, 'This is larger than the server’s proxy accepts.')
      : new ApiError(0, UNREACHABLE);
  });
  const body: unknown = await response.json().catch(() => undefined);
  if (!response.ok) throw refusalIn(response.status, body);
  if (body === undefined) throw new ApiError(0, UNREACHABLE);
  return body as OutputOf<Route>;
}

/** Whether the same call may work in a moment. */
export const isTemporary = ({ status }: ApiError): boolean => status === 0 || status === 429 || status === 503;
