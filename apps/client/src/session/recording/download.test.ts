import { SERVER_HEADER } from '@throughline/netcode';
import { expect, onTestFinished, test, vi } from 'vitest';
import { download, ServerUnavailable } from './download.ts';

test('only the server’s own 404 means that a replay is gone', async () => {
  onTestFinished(() => void vi.unstubAllGlobals());
  const answerWith = (headers) => vi.stubGlobal('fetch', async () => new Response(null, { status: 404, headers }));
  answerWith({ [SERVER_HEADER]: '1' });
  await expect(download('id')).rejects.toThrow('no such replay');
  answerWith({});
  await expect(download('id')).rejects.toThrow(ServerUnavailable);
});
