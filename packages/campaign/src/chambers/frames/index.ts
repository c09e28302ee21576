import type { Chapter } from '../../chamber.ts';
import { extensionLead } from './extension-lead.ts';
import { madeToMeasure } from './made-to-measure.ts';
import { multiStorey } from './multi-storey.ts';
import { pleaseHold } from './please-hold.ts';
import { vanishingPoint } from './vanishing-point.ts';

export const frames: Chapter = {
  id: 'frames',
  title: 'Door frames',
  place: 'The rooftops, two streets from the fern',
  chambers: [extensionLead, pleaseHold, madeToMeasure, multiStorey, vanishingPoint],
};
