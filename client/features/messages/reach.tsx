import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import type { ScreenCounts } from '#shared/messages/screens.ts';
import styles from './messages.module.css';

interface ReachProps {
  counts?: ScreenCounts;
  /** Absent if the business has no public address. */
  isPublic?: boolean;
}

/** Where a message would show, by what the screens themselves report. */
export function Reach({ counts, isPublic }: ReachProps): ReactElement {
  if (!counts) return <p className="note">{t('Checking the screens…')}</p>;
  const { showing, hidden, offline } = counts;
  const lines = [
    hidden > 0 &&
      t(
        '{count, plural, one {# screen is dark or has an urgent message, and shows it afterwards.} other {# screens are dark or have an urgent message, and show it afterwards.}}',
        { count: hidden },
      ),
    offline > 0 &&
      t(
        '{count, plural, one {# screen is offline, and gets it when it is back.} other {# screens are offline, and get it when they are back.}}',
        { count: offline },
      ),
    isPublic === true && t('Anyone who opens your public address sees it.'),
    isPublic === false && t('TVs on the public address are left out.'),
  ];
  return (
    <p className={styles.reach} data-warning={(showing === 0 && !isPublic) || undefined}>
      <b>
        {showing > 0
          ? t('{count, plural, one {Goes to # paired screen.} other {Goes to # paired screens.}}', {
              count: showing,
            })
          : t('No paired screen can show it just now.')}
      </b>{' '}
      {lines.filter(Boolean).join(' ')}
    </p>
  );
}
