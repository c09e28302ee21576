export type { ServerSettings } from './infra/settings.ts';
export { StartError } from './infra/start-error.ts';
export { readHostedLevel } from './levels/hosted-level.ts';
export { CLOSE_MS } from './net/transport.ts';
export { type RunningServer, startServer } from './server.ts';
