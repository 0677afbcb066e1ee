import { useEffect, useReducer } from 'react';
import type { CallMode } from '#shared/calls/call.ts';
import { showingAt, type Showing } from '#shared/calls/showing.ts';
import type { PairedView } from '../paired/paired-session.ts';

interface OwnShowing extends Showing {
  /** Absent while its shop has never used calls. */
  callMode?: CallMode;
}

/** The calls of the screen's shop, as they stand by the server's clock. */
export function useShowing({ calls, setup, feedView: { clock } }: PairedView): OwnShowing {
  const [round, renew] = useReducer((count: number) => count + 1, 0);
  // A screen that has been moved may still hold its former shop's.
  const own = calls && setup && calls.shopId === setup.shopId ? calls : undefined;
  const callMode = own && (own.modes[setup?.id ?? ''] ?? 'chime');
  const showing = showingAt(own && callMode !== 'off' ? own.calls : [], clock.now());

  const { until } = showing;
  useEffect(() => {
    if (until === Infinity) return undefined;
    // In steps, since the clock may be corrected meanwhile.
    const timer = setTimeout(renew, Math.min(until - clock.now(), 60_000));
    return () => clearTimeout(timer);
  }, [until, clock, round]);

  return { ...showing, callMode };
}
