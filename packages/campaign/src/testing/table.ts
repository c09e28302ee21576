// The text of docs/chamber-table.md.

import { WHITE } from '@throughline/sim';
import { playersOf } from '../chamber.ts';
import { play } from './play.ts';
import { portalShare } from './portal-share.ts';
import { ratingsOf } from './ratings.ts';

/** m/s: over twice what a robot runs at. */
const FLING_SPEED = 15;

/** The elements worth naming. Wiring, plates and doors are in nearly every chamber. */
const ELEMENTS = 'cube ball key plank laser mirror bridge wind launcher platform fizzler veil frame pickup speedGate';

/** Many a portal mirrors what goes through it, but that matters only to these things. */
const isHanded = ({ kind, torque, friction, backFriction }) =>
  kind === 'key' || torque !== 0 || friction !== backFriction;

/** What can happen to a body in a solution, given how it started. */
const CHANGES = {
  size: (body, first) => body.scale !== first.scale,
  gravity: (body, first) => body.down !== first.down,
  mirroring: (body, first) => body.mirrored !== first.mirrored && isHanded(body.build),
  pace: (body, first) => body.pace !== first.pace,
  colour: (body) => body.colour !== WHITE,
  hour: (body, first) => body.hourShift !== first.hourShift,
};

function mechanicsOf({ file, portalPlatforms }, states) {
  const firsts = new Map(states.toReversed().flatMap(({ bodies }) => bodies.map((body) => [body.id, body])));
  const ever = (test) => states.some(({ bodies }) => bodies.some((body) => test(body, firsts.get(body.id))));
  const isFling = ({ type, exitSpeed }) => type === 'crossing' && exitSpeed > FLING_SPEED;
  return [
    states.some(({ events }) => events.some(isFling)) ? 'fling' : [],
    Object.keys(CHANGES).filter((name) => ever(CHANGES[name])),
    portalPlatforms.length > 0 ? 'moving portal' : [],
    ELEMENTS.split(' ').filter((type) => file.elements.some((element) => element.type === type)),
  ].flat();
}

/** What the table says of a chamber, given every state of its solution. */
export function factsOf(chamber, states = play(chamber)) {
  const ratings = ratingsOf(chamber);
  const mean = (key) => (ratings.reduce((sum, rating) => sum + rating[key], 0) / ratings.length).toFixed(1);
  const right = ratings.filter(({ planWasRight }) => planWasRight).length;
  return {
    ...portalShare(chamber.level, states),
    mechanics: mechanicsOf(chamber.level, states).join(', '),
    steps: chamber.solution.flat().filter(({ label }) => !label.startsWith('waitUntil')).length,
    rating:
      ratings.length === 0
        ? 'not rated'
        : `difficulty ${mean('difficulty')}, fairness ${mean('fairness')}, ${right} of ${ratings.length} right`,
  };
}

export const writeShare = (share) => (share === null ? 'no guns' : `${Math.round(100 * share)}%`);

function medianOf(values) {
  const [sorted, middle] = [values.toSorted((a, b) => a - b), (values.length - 1) / 2];
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function tableOf(chapters) {
  const shares = [];
  const sections = chapters.map(({ title, chambers, isAfterEnding }) => {
    const rows = chambers.map((chamber) => {
      const { mechanics, share, steps, rating } = factsOf(chamber);
      if (!chamber.isTeaching && share !== null) shares.push(share);
      const name = `${chamber.level.file.name}${chamber.isTeaching ? ' (teaching)' : ''}`;
      return `| ${name} | \`${chamber.id}\` | ${mechanics} | ${writeShare(share)} | ${steps} | ${rating} |`;
    });
    return `## ${title} (${playersOf(chambers[0]) === 1 ? 'solo' : 'co-op'}${isAfterEnding ? ', after the ending' : ''})

| Chamber | Id | Mechanics | Portal wall | Steps | Cold rating |
|---|---|---|---|---|---|
${rows.join('\n')}`;
  });
  return `# The chambers

\`npm run chambers\` writes this page, and [Writing a chamber](chambers.md#the-table) explains its columns. The cold ratings are
model-labelled.

${sections.join('\n\n')}

Past the teaching chambers, the median share of portal wall is **${writeShare(medianOf(shares))}**, over the ${shares.length} chambers that have guns.
`;
}
