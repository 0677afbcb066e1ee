import type { ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { useNow } from '#client/data/use-now.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import type { ScreenFigures } from '#shared/reports/plays/report.ts';
import { dateInWords, timeOf } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';

export function ScreenNote({ screen }: { screen: ScreenFigures }): ReactElement {
  const { shopName, isRemoved, silentSince } = screen;
  const { timeZone } = useUser();
  const now = useNow();
  const since = silentSince && wallTimeAt(Date.parse(silentSince), timeZone);
  return (
    <>
      {shopName}
      {isRemoved && <Badge tone="neutral">Removed</Badge>}
      {since && (
        <Badge tone="warning">
          No log since {dateInWords(since, now)}, {timeOf(since)}
        </Badge>
      )}
    </>
  );
}
