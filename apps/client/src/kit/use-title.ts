import { useLayoutEffect } from 'preact/hooks';

/** Names the tab and its entry in the history, since a room and its replay are often open side by side. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    const plain = document.title;
    document.title = `${title} · ${plain}`;
    return () => {
      document.title = plain;
    };
  }, [title]);
}
