import { useEffect, useState } from 'preact/hooks';

/** Whether `value` has stayed the same for this long. */
export function useHasLasted(value: object | null, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<object | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return lasted === value;
}
