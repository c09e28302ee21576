import { extname } from 'node:path';

/**
 * The file of the worker thread `NAME.worker.ts`, which lies beside the module whose `import.meta.url` is `beside`. Once
 * built, it is the entry of that name in apps/cli/vite.config.ts.
 */
export const workerUrl = (name: string, beside: string): URL => new URL(`${name}.worker${extname(beside)}`, beside);
