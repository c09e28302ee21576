import { clusterTest } from '../support/cluster.ts';
import { expectOutageSurvived } from './outage.ts';

clusterTest.each(['killed', 'frozen'])('matches survive 20 s with Redis %s', (kind) => expectOutageSurvived(kind, 20));
