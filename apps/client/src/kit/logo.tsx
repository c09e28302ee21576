import type { JSX } from 'preact';
import { classes } from './classes.ts';
import kit from './kit.module.css';

export function Logo(props: { class?: string | undefined }): JSX.Element {
  return <h1 class={classes(kit.logo, props.class)}>Throughline</h1>;
}
