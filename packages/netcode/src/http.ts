// What the service worker needs, without the simulation that the package's index brings along.

export { pageAt } from './pages.ts';
export { SERVER_HEADER } from './server-header.ts';
