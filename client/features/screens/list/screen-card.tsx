import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { CONDITIONS } from '#client/data/fleet/fleet-condition.ts';
import type { Survey, SurveyedScreen } from '#client/data/fleet/fleet-survey.ts';
import { agoInWords } from '#client/data/fleet/fleet-words.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import type { Begin } from '../task.ts';
import styles from './screen-card.module.css';
import { ScreenFacts } from './screen-facts.tsx';
import { ScreenMenu } from './screen-menu.tsx';
import { ScreenThumbnail } from './screen-thumbnail.tsx';
import { orientationOf, viewOf } from './screen-view.ts';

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
