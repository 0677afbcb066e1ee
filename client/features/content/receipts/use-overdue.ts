import { useEffect, useState } from 'react';

const GRACE_MS = 2500;
/** The server gathers a larger fleet's reports for longer. */
const GRACE_PER_SCREEN_MS = 0.5;

/** Whether screens have had ample time to confirm a revision. */
export function useOverdue(revision: number, fleetSize: number): boolean {
  const [overdue, setOverdue] = useState<number>();
  const graceMs = GRACE_MS + fleetSize * GRACE_PER_SCREEN_MS;
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(revision), graceMs);
    return () => clearTimeout(timer);
  }, [revision, graceMs]);
  return overdue === revision;
}
