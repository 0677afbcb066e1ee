import type { Presence } from '#server/fleet/presence/service.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import type { Screen } from '#shared/screens/screen.ts';

/** Anything else that is new in `latest` comes with the next read of the fleet, all together. */
function withItemsOf<Some extends Screen>(
  latest: ScreenReport | null | undefined,
  screen: Some,
): Some {
  const { report } = screen;
  if (!report || latest?.showing !== report.showing || latest.feed?.id !== report.feed?.id)
    return screen;
  const zones = report.zones?.map((zone) => {
    const now = latest.zones?.find(({ id, feed }) => id === zone.id && feed?.id === zone.feed?.id);
    return { ...zone, itemId: (now ?? zone).itemId };
  });
  return { ...screen, report: { ...report, itemId: latest.itemId, ...(zones && { zones }) } };
}

/** The fleet is not read again for a change of item, which each screen makes all the time. */
export async function playingNow<Some extends Screen>(
  presence: Presence,
  businessId: string,
  screens: Some[],
): Promise<Some[]> {
  const ids = screens.flatMap(({ id, online }) => (online ? id : []));
  const reports = await presence.reportsOf(businessId, ids);
  return screens.map((screen) => withItemsOf(reports.get(screen.id), screen));
}
