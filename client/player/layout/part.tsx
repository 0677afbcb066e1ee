import { useEffect, useMemo, type ReactElement } from 'react';
import { Zones } from '#client/stage/zones/zones.tsx';
import type { Layout } from '#shared/layouts/layout.ts';
import { withPickupZone } from '#shared/layouts/with-pickup.ts';
import { NumbersZone } from '../calls/zone-faces.tsx';
import { FeedFacts } from '../display.tsx';
import type { PairedView } from '../paired/paired-session.ts';

const UPDATE_MS = 15_000;

/** A paired screen's layout. It takes no keys and has no buttons, so its zones stay in step. */
export function LayoutDisplay({
  view,
  layout,
}: {
  view: PairedView;
  layout: Layout;
}): ReactElement {
  const { feeds, clock, sources, onBetweenItems, onFailed, onShown } = view.feedView;
  const isPickup = view.setup?.role === 'pickup';
  const zones = useMemo(
    () => (isPickup ? withPickupZone(layout) : layout.zones),
    [isPickup, layout],
  );
  // With only numbers on show, no item ever ends to make room for an update.
  const isStanding = feeds.length === 0;
  useEffect(() => {
    if (!isStanding || !onBetweenItems) return undefined;
    const timer = setInterval(onBetweenItems, UPDATE_MS);
    return () => clearInterval(timer);
  }, [isStanding, onBetweenItems]);

  return (
    <FeedFacts view={view.feedView}>
      <Zones
        zones={zones}
        drawShown={(shows) => <NumbersZone view={view} shows={shows} />}
        {...{ feeds, clock, sources, onBetweenItems, onFailed, onShown }}
      />
    </FeedFacts>
  );
}
