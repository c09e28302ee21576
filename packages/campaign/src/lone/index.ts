export { describeLoneRoute } from './describe.ts';
export { type Exploration, exploreAlone, LONE_TICKS, type Route, type SearchBudget } from './explore.ts';
