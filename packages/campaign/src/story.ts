// The campaign's story. A route planner sends two robots to water a fern, and speaks once as each chamber begins. Each
// line is its chamber's `story`.

export const NARRATOR = 'Planner';

export const EPILOGUE =
  'The door opens on a garden, four metres from where you began. It has rained all week, and the fern is enormous. ' +
  '“You have arrived,” says the Planner. Two robots stand in the light for a while. Then, for once, they walk.';
