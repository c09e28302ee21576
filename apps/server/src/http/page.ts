import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RequestHandler } from 'express';

/** The browser app's one page. It is built with relative links, which would be wrong at `/r/CODE`. */
export function pageRoute(clientDir: string, basePath: string, status: number): RequestHandler {
  return async (_request, response) => {
    const built = await readFile(join(clientDir, 'index.html'), 'utf8');
    response.status(status).set('cache-control', 'no-cache');
    response.type('html').send(built.replaceAll('="./', `="${basePath}/`));
  };
}
