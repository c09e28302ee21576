// The community's HTTP API, as the server, the browser and the command line all see it.

export * from './boards.ts';
export * from './contests.ts';
export * from './endpoint.ts';
export * from './limits.ts';
export * from './moderation.ts';
export * from './profile-data.ts';
export * from './profiles.ts';
export * from './workshop.ts';
