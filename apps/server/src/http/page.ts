import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { NO_COMMUNITY_META } from '@throughline/netcode';
import type { RequestHandler } from 'express';

/** The browser app's one page. It is built with relative links, which would be wrong at `/r/CODE`. */
export function pageRoute(clientDir: string, basePath: string, status: number, hasCommunity: boolean): RequestHandler {
  return async (_request, response) => {
    const built = await readFile(join(clientDir, 'index.html'), 'utf8');
    response.status(status).set('cache-control', 'no-cache');
    const page = hasCommunity ? built : built.replace('</head>', `<meta name="${NO_COMMUNITY_META}"></head>`);
    response.type('html').send(page.replaceAll('="./', `="${basePath}/`));
  };
}
