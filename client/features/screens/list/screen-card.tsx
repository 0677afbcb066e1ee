import { clsx } from 'clsx';
import {
  Check,
  CircleAlert,
  Clock,
  Download,
  Grid2x2,
  HardDrive,
  LayoutPanelLeft,
  Monitor,
  Volume2,
  VolumeX,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { agoInWords } from '#client/data/fleet/fleet-words.ts';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { listInWords } from '#shared/core/figures.ts';
import { msg } from '#shared/core/message.ts';
import { playsFeed } from '#shared/screens/delivery.ts';
import { orientationOf } from '#shared/screens/orientation.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import { isInTrouble, type SurveyedScreen } from '#shared/screens/survey.ts';
import { useScreensPage } from '../page-context.ts';
import { ROLES } from '../roles.ts';
import { WallLink } from '../wall-link.tsx';
import { ScreenMenu } from './menus.tsx';
import styles from './screen-card.module.css';
import { ScreenThumbnail } from './screen-thumbnail.tsx';
import { deliveryInWords, errorInWords, viewOf } from './screen-view.ts';

const CONDITIONS = {
  online: { label: msg('Online'), tone: 'success' },
  new: { label: msg('Not connected yet'), tone: 'info' },
  resting: { label: msg('Off, shop closed'), tone: 'neutral' },
  offline: { label: msg('Offline'), tone: 'danger' },
  failing: { label: msg('Playback error'), tone: 'warning' },
  empty: { label: msg('Nothing on air'), tone: 'warning' },
  unsupported: { label: msg('Browser too old'), tone: 'warning' },
} as const;

export function ScreenCard({ screen }: { screen: SurveyedScreen }): ReactElement {
  const { survey } = useScreensPage();
  const { label, tone } = CONDITIONS[screen.condition];
  const view = viewOf(screen, survey);
  return (
    <article
      className={clsx(styles.card, isInTrouble(screen) && styles[tone])}
      aria-label={screen.name}
    >
      <ScreenThumbnail screen={screen} view={view} />
      <div className={styles.about}>
        <div className={styles.top}>
          <h3 dir="auto">{screen.name}</h3>
          <ScreenMenu screen={screen} />
        </div>
        <Badge tone={tone}>{t(label)}</Badge>
        <p>
          {screen.lastSeenAt ? (
            t('Last seen {ago}', { ago: agoInWords(screen.lastSeenAt, survey.now) })
          ) : (
            <bdi>{view.words}</bdi>
          )}
        </p>
      </div>
      <ScreenFacts screen={screen} />
    </article>
  );
}

const DELIVERY_ICONS = { live: Check, downloading: Download, waiting: Clock, offline: Clock };

function ScreenFacts({ screen }: { screen: SurveyedScreen }): ReactElement {
  const { survey } = useScreensPage();
  const { report, delivery, condition, layout, wall } = screen;
  // A wall's shape is not its panels'.
  const isStretched = layout && report && !wall && layout.orientation !== orientationOf(screen);
  const DeliveryIcon = DELIVERY_ICONS[delivery];
  const role = ROLES[screen.role];
  return (
    <ul className={styles.facts}>
      <li>
        <role.icon />
        {t(role.label)}
      </li>
      {wall && (
        <li>
          <Grid2x2 />
          <span>
            <WallLink wall={wall} />
          </span>
        </li>
      )}
      {layout && (
        <li className={clsx(isStretched && styles.recent)}>
          <LayoutPanelLeft />
          {t(
            isStretched ? 'Layout “{name}”, stretched to this screen’s shape' : 'Layout “{name}”',
            { name: layout.name },
          )}
        </li>
      )}
      {playsFeed(screen) && (
        <li data-delivery={delivery}>
          <DeliveryIcon />
          <span>
            <bdi>{listInWords(t, screen.feedNames)}</bdi> · {deliveryInWords(screen)}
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
            {t('{width} × {height} · Build {build}', {
              width: report.width,
              height: report.height,
              build: report.build,
            })}
          </li>
        </>
      )}
      {playsFeed(screen) && screen.playsSound && <Sound isRefused={report?.isSoundRefused} />}
      {screen.online && report?.chime === 'refused' && (
        <li>
          <VolumeX />
          {t('Its browser blocks the chime. Tap the screen or press OK on its remote once.')}
        </li>
      )}
      {report?.lastError && (
        <li className={clsx(condition === 'failing' && styles.recent)}>
          <CircleAlert />
          <span>
            {rich('Error {ago}: <q>{message}</q>', {
              ago: agoInWords(report.lastError.at, survey.now),
              message: errorInWords(report.lastError),
              q: (text) => <bdi>{text}</bdi>,
            })}
          </span>
        </li>
      )}
    </ul>
  );
}

function Sound({ isRefused }: { isRefused?: boolean }): ReactElement {
  return isRefused ? (
    <li className={styles.recent}>
      <VolumeX />
      {t(
        'Its browser refused sound, so videos play muted. Press OK on its remote or tap it, or allow autoplay in that browser.',
      )}
    </li>
  ) : (
    <li className={styles.brief}>
      <Volume2 />
      {t('Sound turned on')}
    </li>
  );
}

function downloadsInWords({ held, total, isStreaming }: ScreenReport['downloads']): string {
  if (isStreaming) return t('Streaming, so it needs the network');
  return held < total
    ? t('{held, number} of {total, plural, one {# file} other {# files}} saved', { held, total })
    : t('{total, plural, one {# file} other {# files}} saved', { total });
}
