import type { Router } from 'express';
import type { Logger } from 'pino';
import type { Database } from '../../database/database.ts';
import type { Limits } from '../../infra/limits.ts';
import type { ServerSettings } from '../../infra/settings.ts';
import { Api } from './api.ts';
import { serveProfiles } from './profile-routes.ts';

/** What the community's routes need from the rest of the server. */
interface CommunityServices {
  readonly database: Database;
  readonly limits: Pick<Limits, 'report'>;
  readonly settings: Pick<ServerSettings, 'workshopMb' | 'basePath'>;
  readonly log: Logger;
}

export function communityRoutes(services: CommunityServices): Router {
  const api = new Api(services.database, services.limits, services.log);
  serveProfiles(api);
  return api.router;
}
