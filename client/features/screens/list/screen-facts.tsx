import { clsx } from 'clsx';
import { Check, CircleAlert, Clock, Download, HardDrive, Monitor } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Survey, SurveyedScreen } from '#client/data/fleet/fleet-survey.ts';
import { agoInWords, countInWords } from '#client/data/fleet/fleet-words.ts';
import { playsFeed } from '#shared/screens/delivery.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import { ROLES } from '../roles.ts';
import styles from './screen-facts.module.css';
import { deliveryInWords } from './screen-view.ts';

const DELIVERY_ICONS = { live: Check, downloading: Download, waiting: Clock, offline: Clock };

export function ScreenFacts({
  screen,
  survey,
}: {
  screen: SurveyedScreen;
  survey: Survey;
}): ReactElement {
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
