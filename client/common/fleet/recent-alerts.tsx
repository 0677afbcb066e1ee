import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { LiveSurvey } from '#client/data/fleet/fleet.ts';
import { agoInWords, screensInWords } from '#client/data/fleet/fleet-words.ts';
import { useUser } from '#client/data/session/session.ts';
import { useSite } from '#client/ui/layout/site.ts';
import type { Alert } from '#shared/screens/alert.ts';
import { ALERT_KEPT_DAYS, OFFLINE_ALERT_MINUTES } from '#shared/screens/limits.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import styles from './recent-alerts.module.css';

const MOST_AT_FIRST = 3;

const NEWS = { offline: 'Found offline', 'back online': 'Back online' };
const MAIL: Record<Alert['mail'], ReactElement | null> = {
  sending: <Badge tone="neutral">Sending email</Badge>,
  sent: <Badge tone="neutral">Emailed</Badge>,
  failed: <Badge tone="danger">Email not sent</Badge>,
  off: null,
};

export function RecentAlerts({ survey }: { survey: LiveSurvey }): ReactElement {
  const { alerts, shops, now } = survey;
  const { sendsMail } = useSite();
  const { email } = useUser();
  const [isExpanded, setExpanded] = useState(false);

  return (
    <ListCard
      title="Alerts"
      aside={
        alerts.length > MOST_AT_FIRST && (
          <Button
            variant="quiet"
            icon={isExpanded ? ChevronUp : ChevronDown}
            aria-expanded={isExpanded}
            onClick={() => setExpanded(!isExpanded)}
          >
            Earlier alerts
          </Button>
        )
      }
      footer={
        <p className="note">
          A screen that is offline for {OFFLINE_ALERT_MINUTES} minutes in opening hours raises an
          alert here{sendsMail ? `, and an email to ${email}.` : '.'}{' '}
          {!sendsMail && (
            <strong className={styles.warning}>
              No email will come, because this server has no mail set up.
            </strong>
          )}
        </p>
      }
    >
      {alerts.length === 0 && (
        <ListRow name="No alerts" detail={`In the last ${ALERT_KEPT_DAYS} days`} />
      )}
      {alerts.slice(0, isExpanded ? undefined : MOST_AT_FIRST).map((alert) => (
        <ListRow
          key={alert.id}
          name={screensInWords(alert, shops.length)}
          detail={`${NEWS[alert.news]} ${agoInWords(alert.at, now)}`}
        >
          {MAIL[alert.mail]}
        </ListRow>
      ))}
    </ListCard>
  );
}
