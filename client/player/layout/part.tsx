import { useContext, useEffect, useMemo, type ReactElement } from 'react';
import { PanelsContext } from '#client/drawing/area.tsx';
import type { PlayerReports } from '#client/drawing/reports.ts';
import { Zones } from '#client/stage/zones/zones.tsx';
import { WHOLE } from '#shared/core/rectangle.ts';
import type { Layout } from '#shared/layouts/layout.ts';
import { layoutOn } from '#shared/screens/layout-on.ts';
import { playedZone } from '#shared/reports/plays/played-zone.ts';
import { NumbersZone } from '../calls/zone-faces.tsx';
import { FeedFacts } from '../display.tsx';
import { isFields } from '../guards.ts';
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
  const { feeds, clock, sources, onBetweenItems, onFailed } = view.feedView;
  const role = view.setup?.role;
  const drawn = useMemo(() => layoutOn(role, layout), [role, layout]);
  // With only numbers on show, no item ever ends to make room for an update.
  const isStanding = feeds.length === 0;
  useEffect(() => {
    if (!isStanding || !onBetweenItems) return undefined;
    const timer = setInterval(onBetweenItems, UPDATE_MS);
    return () => clearInterval(timer);
  }, [isStanding, onBetweenItems]);

  const [panels, wall] = [useContext(PanelsContext), view.setup?.wall];
  const seen = panels && isFields(wall) ? panels[Number(wall.index)] : WHOLE;
  const onShown: PlayerReports['onShown'] = (item, zoneId, isStill) => {
    const zone = playedZone(drawn, zoneId, seen);
    view.feedView.onShown?.(item, zoneId, isStill || !zone, zone);
  };

  return (
    <FeedFacts view={view.feedView}>
      <Zones
        zones={drawn.zones}
        drawShown={(shows) => <NumbersZone view={view} shows={shows} />}
        {...{ feeds, clock, sources, onBetweenItems, onFailed, onShown }}
      />
    </FeedFacts>
  );
}
