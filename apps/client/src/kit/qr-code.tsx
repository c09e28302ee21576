import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** Modules of white round the code. A scanner needs them to find its edge on a dark page. */
const QUIET_ZONE = 3;

export function QrCode({ text, label = 'QR code of the invite link' }: { text: string; label?: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: QUIET_ZONE }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} shape-rendering="crispEdges" />
    </svg>
  );
}
