import { clsx } from 'clsx';
import { Check, CircleAlert, Clock, Download, HardDrive, Monitor } from 'lucide-react';
import type { ReactElement } from 'react';
import { CONDITIONS } from '#client/data/fleet/fleet-condition.ts';
import type { Survey, SurveyedScreen } from '#client/data/fleet/fleet-survey.ts';
import { agoInWords, countInWords } from '#client/data/fleet/fleet-words.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { playsFeed } from '#shared/screens/delivery.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import { ROLES } from '../roles.ts';
import type { Begin } from '../task.ts';
import styles from './screen-card.module.css';
import { ScreenMenu } from './screen-menu.tsx';
import { ScreenThumbnail } from './screen-thumbnail.tsx';
import { deliveryInWords, orientationOf, viewOf } from './screen-view.ts';

interface ScreenCardProps {
  screen: SurveyedScreen;
  survey: Survey;
  begin: Begin;
}

export function ScreenCard({ screen, survey, begin }: ScreenCardProps): ReactElement {
  const { label, tone, isTrouble } = CONDITIONS[screen.condition];
  const view = viewOf(screen, survey);
  return (
    <article className={clsx(styles.card, isTrouble && styles[tone])} aria-label={screen.name}>
      <ScreenThumbnail
        view={view}
        orientation={orientationOf(screen)}
        shopId={screen.shopId}
        isOnline={screen.online}
      />
      <div className={styles.about}>
        <div className={styles.top}>
          <h3 dir="auto">{screen.name}</h3>
          <ScreenMenu screen={screen} hasOtherFeeds={survey.feeds.length > 1} begin={begin} />
        </div>
        <Badge tone={tone}>{label}</Badge>
        <p>
          {screen.lastSeenAt ? (
            `Last seen ${agoInWords(screen.lastSeenAt, survey.now)}`
          ) : (
            <bdi>{view.words}</bdi>
          )}
        </p>
      </div>
      <ScreenFacts screen={screen} survey={survey} />
    </article>
  );
}

const DELIVERY_ICONS = { live: Check, downloading: Download, waiting: Clock, offline: Clock };

function ScreenFacts({ screen, survey }: { screen: SurveyedScreen; survey: Survey }): ReactElement {
  const { report, delivery, condition } = screen;
  const DeliveryIcon = DELIVERY_ICONS[delivery];
  const role = ROLES[screen.role];
  return (
    <ul className={styles.facts}>
      <li>
        <role.icon />
        {role.label}
      </li>
      {playsFeed(screen) && (
        <li data-delivery={delivery}>
          <DeliveryIcon />
          <span>
            <bdi>{screen.feedName}</bdi> · {deliveryInWords(screen, survey)}
          </span>
        </li>
      )}
      {report && (
        <>
          {playsFeed(screen) && (
            <li className={styles.brief}>
              <HardDrive />
              {downloadsInWords(report.downloads)}
            </li>
          )}
          <li className={styles.brief}>
            <Monitor />
            {report.width} × {report.height} · Build {report.build}
          </li>
        </>
      )}
      {report?.lastError && (
        <li className={clsx(condition === 'failing' && styles.recent)}>
          <CircleAlert />
          <span>
            Error {agoInWords(report.lastError.at, survey.now)}:{' '}
            <bdi>{report.lastError.message}</bdi>
          </span>
        </li>
      )}
    </ul>
  );
}

function downloadsInWords({ held, total, isStreaming }: ScreenReport['downloads']): string {
  if (isStreaming) return 'Streaming, so it needs the network';
  return `${held < total ? `${held} of ` : ''}${countInWords(total, 'file')} saved`;
}
