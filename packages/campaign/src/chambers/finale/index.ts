import type { Chapter } from '../../chamber.ts';
import { fourMetres } from './four-metres.ts';
import { highGear } from './high-gear.ts';
import { knockOnEffect } from './knock-on-effect.ts';
import { steepLearningCurve } from './steep-learning-curve.ts';

export const finale: Chapter = {
  id: 'finale',
  title: 'The last mile',
  place: 'Everywhere at once, one door from the fern',
  chambers: [steepLearningCurve, knockOnEffect, highGear, fourMetres],
};
