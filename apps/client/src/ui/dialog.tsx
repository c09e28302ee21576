import './dialog.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../settings/settings.ts';

interface Props {
  readonly kind:
    | 'levels'
    | 'share'
    | 'menu'
    | 'settings'
    | 'picker'
    | 'hint'
    | 'solution'
    | 'finish'
    | 'ending'
    | 'tuning';
  readonly title: string;
  readonly children: ComponentChildren;
  close(): void;
}

/** A modal card. Escape, a gamepad's back button or a click beside it closes it, and the focus goes back. */
export function Dialog({ kind, title, children, close }: Props): JSX.Element {
  const [dialog, titleId] = [useRef<HTMLDialogElement>(null), useId()];
  const wasPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // Safari has no `closedby`. The card fills the dialog, so only the backdrop gives the dialog itself as a target.
  const isOutside = ({ target }: Event): boolean => target === dialog.current;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, through `onCancel`.
    <dialog
      ref={dialog}
      data-kind={kind}
      data-is-still={settings.value.reducedMotion}
      aria-labelledby={titleId}
      onCancel={close}
      onPointerDown={(event) => {
        wasPressedOutside.current = isOutside(event);
      }}
      onClick={(event) => wasPressedOutside.current && isOutside(event) && close()}
    >
      <div class={`card ${kind}`}>
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}
