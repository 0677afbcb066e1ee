import { clsx } from 'clsx';
import { ListVideo } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { useNow } from '#client/data/use-now.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import type { Feed } from '#shared/feed/feed.ts';
import { itemsOnAir, type Programme } from '#shared/programme/programme.ts';
import { planWeek, type Day } from '#shared/programme/week.ts';
import { startOfWeek } from '#shared/schedule/week.ts';
import { instantOf, startOfDay, wallTimeAt } from '#shared/schedule/zone.ts';
import layout from '../columns.module.css';
import { FeedBar } from '../feeds/feed-bar.tsx';
import { CONTENT_PATH, feedQuery } from '../paths.ts';
import { useProgramme } from '../use-programme.ts';
import { useWorkspace } from '../workspace.ts';
import { DayCard, GapsCard } from './day-cards.tsx';
import { MomentCard } from './moment-card.tsx';
import styles from './schedule-page.module.css';
import type { Moment } from './track.tsx';
import { WeekCard } from './week-card.tsx';

export function SchedulePage(): ReactElement {
  const { feed } = useWorkspace();
  return (
    <>
      <PageHeading eyebrow={useUser().businessName} title={t('Schedule')}>
        <LinkButton icon={ListVideo} to={CONTENT_PATH + feedQuery(feed)}>
          {t('Manage content')}
        </LinkButton>
      </PageHeading>
      <FeedBar />
      {feed && <WeekView feed={feed} />}
    </>
  );
}

function WeekView({ feed }: { feed: Feed }): ReactElement {
  const { timeZone } = feed;
  const instantNow = useNow(feed);
  const now = wallTimeAt(instantNow, timeZone);
  // Kept as a wall time, so that a slider can pass through an hour that the clocks skip.
  const [picked, choose] = useState<number>();
  const moment: Moment = { chosen: picked ?? now, now, isNow: picked === undefined, choose };
  const instant = picked === undefined ? instantNow : instantOf(picked, timeZone);

  const programme = useProgramme(feed);
  const week = useWeek(programme, startOfWeek(t, moment.chosen));
  const day = week.find(({ date }) => date === startOfDay(moment.chosen));

  return (
    <div className={clsx(layout.columns, styles.view)}>
      <WeekCard week={week} moment={moment} timeZone={timeZone} />
      <div className={styles.side}>
        <MomentCard rotation={itemsOnAir(programme, instant)} moment={moment} />
      </div>
      {day && <DayCard day={day} moment={moment} />}
      <GapsCard week={week} />
    </div>
  );
}

// Dragging along a day draws often, and planning a long feed takes thousands of zone look-ups.
function useWeek(programme: Programme, firstDay: number): Day[] {
  return useMemo(() => planWeek(programme, firstDay), [programme, firstDay]);
}
