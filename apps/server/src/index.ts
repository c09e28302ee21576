export { readHostedLevel } from './custom-levels.ts';
export { StartError } from './listen.ts';
export { type RunningServer, startServer } from './server.ts';
export type { ServerSettings } from './settings.ts';
export { CLOSE_MS } from './transport.ts';
