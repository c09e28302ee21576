import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from './classes.ts';
import styles from './dialog.module.css';
import kit from './kit.module.css';

interface Props {
  /** Becomes `data-kind`, for code and styles that must know which dialog is open. */
  readonly kind?: string;
  /** For its card. */
  readonly class?: string | undefined;
  /** For the `dialog` element, which places the card and has the backdrop. */
  readonly frameClass?: string | undefined;
  readonly title: string;
  /** For while closing would lose work. A click beside it, as to bring the window back, then does nothing. */
  readonly isBusy?: boolean;
  readonly children: ComponentChildren;
  close(): void;
}

/** News that the dialogs inside must show at their foot, since a modal card hides the rest of the page. */
export const DialogNews = createContext<ComponentChildren>(null);

/** A modal card. Escape, a gamepad's back button or a click beside it closes it, and the focus goes back. */
export function Dialog({ kind, title, children, close, frameClass, isBusy, ...rest }: Props): JSX.Element {
  const [dialog, titleId] = [useRef<HTMLDialogElement>(null), useId()];
  const news = useContext(DialogNews);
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
      class={classes(styles.dialog, frameClass)}
      data-kind={kind}
      aria-labelledby={titleId}
      onCancel={close}
      onPointerDown={(event) => {
        wasPressedOutside.current = !isBusy && isOutside(event);
      }}
      // The second click of a double click on whatever opened it lands here.
      onClick={(event) => event.detail < 2 && wasPressedOutside.current && isOutside(event) && close()}
    >
      <div class={classes(kit.card, styles.body, rest.class)}>
        <h2 id={titleId}>{title}</h2>
        {children}
        {news && <div class={styles.news}>{news}</div>}
      </div>
    </dialog>
  );
}
