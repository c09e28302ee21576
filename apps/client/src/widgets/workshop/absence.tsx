import type { ApiError } from '@throughline/netcode/community';
import type { ComponentChildren, JSX } from 'preact';
import { isTemporary } from '../../session/community/api.ts';
import styles from './browser.module.css';

interface Props {
  readonly error: ApiError | undefined;
  readonly isLoading: boolean;
  readonly isEmpty?: boolean;
  /** What to say if it is empty. */
  readonly children?: ComponentChildren;
}

/** Says why there is nothing to show, while that is so. */
export function Absence({ error, isLoading, isEmpty, children }: Props): JSX.Element | null {
  if (error) {
    return (
      <p key="error" class={styles.absence} role="alert">
        {error.message} {isTemporary(error) && <small>This page keeps trying.</small>}
      </p>
    );
  }
  if (!isLoading && !isEmpty) return null;
  return (
    <p class={styles.absence} role="status" data-is-loading={isLoading}>
      {isLoading ? 'Loading…' : children}
    </p>
  );
}
