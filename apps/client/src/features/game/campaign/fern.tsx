import type { JSX } from 'preact';

/** Each frond's lean from upright in degrees, and its length as a share of the longest. */
const FRONDS = [
  [-68, 0.72],
  [70, 0.76],
  [-42, 0.9],
  [44, 0.88],
  [-16, 1],
  [15, 0.96],
] as const;

const LEAFLET_PAIRS = 17;

/** A stem that curls outward as it rises, with leaflets that shorten toward its tip. */
function frondPath(lean: number, size: number): string {
  let [x, y, path] = [0, 0, ''];
  for (let pair = 0; pair < LEAFLET_PAIRS; pair++) {
    const along = pair / LEAFLET_PAIRS;
    const heading = ((lean * (0.45 + 1.1 * along) + Math.sign(lean) * 40 * along ** 3) * Math.PI) / 180;
    const toward = (turn: number, distance: number): string =>
      `${(x + Math.sin(heading + turn) * distance).toFixed(1)} ${(y - Math.cos(heading + turn) * distance).toFixed(1)}`;
    const [stride, reach] = [size * (8.5 - 4 * along), size * 19 * Math.sin(Math.PI * along ** 0.6)];
    const base = toward(0, 0);
    path += `M${base}L${toward(0, stride)}`;
    for (const side of [-1, 1])
      path += `M${base}Q${toward(side * 1.6, reach * 0.6)} ${toward(side * 1.1, reach)}Q${toward(side * 0.75, reach * 0.5)} ${base}`;
    [x, y] = [x + Math.sin(heading) * stride, y - Math.cos(heading) * stride];
  }
  return path;
}

/** The fern of the story, for the ending. */
export function Fern(props: { class?: string | undefined }): JSX.Element {
  return (
    <svg class={props.class} viewBox="-100 -115 200 115" aria-hidden="true">
      {FRONDS.map(([lean, size]) => {
        const green = `hsl(${100 + 45 * size} 55% ${8 + 36 * size}%)`;
        return <path key={lean} d={frondPath(lean, size)} fill={green} stroke={green} stroke-linecap="round" />;
      })}
    </svg>
  );
}
