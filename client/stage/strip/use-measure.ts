import { useLayoutEffect, useState, type RefObject } from 'react';

/**
 * A measure of an element, which is zero at first. An inline `read` is taken after every drawing,
 * since old televisions have no observer of sizes.
 */
export function useMeasure(
  ref: RefObject<HTMLElement | null>,
  read: (element: HTMLElement) => number,
): number {
  const [value, setValue] = useState(0);
  useLayoutEffect(() => {
    if (ref.current) setValue(read(ref.current));
  }, [ref, read]);
  return value;
}
