import { useEffect, useRef } from 'preact/hooks';

/** Calls `reload` this often while the tab is showing, and when it shows again. Null stops it. */
export function usePolling(reload: () => void, ms: number | null): void {
  const latest = useRef(reload);
  latest.current = reload;
  useEffect(() => {
    if (ms === null) return undefined;
    const poll = (): void => void (document.hidden || latest.current());
    const timer = setInterval(poll, ms);
    document.addEventListener('visibilitychange', poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', poll);
    };
  }, [ms]);
}
