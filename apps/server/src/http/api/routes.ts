import type { Router } from 'express';
import type { Logger } from 'pino';
import type { FindRoom } from '../../community/moderation/reports.ts';
import { Publisher } from '../../community/workshop/publisher.ts';
import type { Database } from '../../database/database.ts';
import type { Limits } from '../../infra/limits.ts';
import type { ServerSettings } from '../../infra/settings.ts';
import type { Verifier } from '../../verifier/verifier.ts';
import { Api } from './api.ts';
import { serveBoards } from './board-routes.ts';
import { serveContests } from './contest-routes.ts';
import { serveModeration } from './moderation-routes.ts';
import { serveProfiles } from './profile-routes.ts';
import { serveWorkshop } from './workshop-routes.ts';

/** What the community's routes need from the rest of the server. */
interface CommunityServices {
  readonly database: Database;
  readonly limits: Pick<Limits, 'report'>;
  readonly settings: Pick<ServerSettings, 'workshopMb' | 'basePath'>;
  readonly verifier: Verifier;
  readonly findRoom: FindRoom;
  readonly log: Logger;
}

export function communityRoutes(services: CommunityServices): Router {
  const api = new Api(services.database, services.limits, services.log);
  serveProfiles(api);
  serveWorkshop(api, services.database, new Publisher(services.verifier, 1e6 * services.settings.workshopMb));
  serveBoards(api, services.database);
  serveContests(api, services.log);
  serveModeration(api, services.findRoom, services.log);
  return api.router;
}
