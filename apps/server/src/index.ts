export { readHostedLevel } from './custom-levels.ts';
export { StartError } from './listen.ts';
export { type RunningServer, startServer } from './server.ts';
