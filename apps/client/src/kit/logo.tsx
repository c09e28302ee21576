import type { JSX } from 'preact';

export function Logo(): JSX.Element {
  return <h1 class="logo">Throughline</h1>;
}
