import { useEffect, useRef, useState } from 'react';

const STAND_OUT_MS = 20_000;

/** The numbers that have just become ready. Those in the first list were ready already. */
export function useNewlyReady(ready: number[] | undefined): number[] {
  const known = useRef(ready);
  const [newlyReady, setNewlyReady] = useState<number[]>([]);

  useEffect(() => {
    const before = known.current;
    known.current = ready;
    const added = before && ready ? ready.filter((number) => !before.includes(number)) : [];
    if (added.length === 0) return;
    setNewlyReady((others) => [...others, ...added]);
    setTimeout(() => setNewlyReady((all) => all.slice(added.length)), STAND_OUT_MS);
  }, [ready]);

  return newlyReady;
}
