import { clusterTest } from '../support/cluster.ts';
import { expectOutageSurvived } from './outage.ts';
import { expectRollingRestartSurvived } from './restarts.ts';

clusterTest.each(['killed', 'frozen'])('matches survive 20 s with Redis %s', (kind) => expectOutageSurvived(kind, 20));

clusterTest('30 rooms survive a rolling restart', () => expectRollingRestartSurvived(30));
