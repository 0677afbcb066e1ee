import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { onlineInWords, tallyInWords, troubleInWords } from '#client/data/fleet/fleet-words.ts';
import type { LiveFleet, LiveSurvey } from '#client/data/fleet/fleet.ts';
import { t } from '#client/ui/language/t.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { RecentAlerts } from '#client/common/fleet/recent-alerts.tsx';

export function DeploymentStatus({ connection, survey }: LiveFleet): ReactElement {
  const tally = survey?.tally;
  const isEmpty = tally?.total === 0;
  return (
    <>
      <ListCard
        title={t('Deployment status')}
        aside={
          tally &&
          !isEmpty && (
            <Badge tone={tally.troubled > 0 ? 'danger' : 'neutral'}>{onlineInWords(tally)}</Badge>
          )
        }
        footer={
          <>
            <ConnectionNotice
              subject="your screens"
              connection={connection}
              isLoaded={Boolean(survey)}
            />
            <LinkButton icon={ArrowRight} to={SCREENS_PATH}>
              {t(isEmpty ? 'Pair a screen' : 'Manage screens')}
            </LinkButton>
          </>
        }
      >
        {isEmpty && (
          <ListRow
            name={t('No screens are paired yet')}
            detail={t(
              'Pair a TV to see here whether it is on and up to date. One that opens your private feed URL plays, but is not counted.',
            )}
          />
        )}
        {survey && <ShopRows survey={survey} />}
      </ListCard>
      {survey && survey.alerts.length > 0 && <RecentAlerts survey={survey} />}
    </>
  );
}

function ShopRows({ survey }: { survey: LiveSurvey }): ReactElement {
  const { count, tally: rest } = survey.otherShops;
  return (
    <>
      {survey.leadingShops.map(({ id, name, isOpen, tally }) => (
        <ListRow key={id} name={name} detail={tallyInWords(tally)}>
          {tally.troubled > 0 && <Badge tone="danger">{troubleInWords(tally.troubled)}</Badge>}
          {tally.troubled === 0 && !isOpen && <Badge tone="neutral">{t('Closed now')}</Badge>}
          {survey.isLive && tally.troubled === 0 && isOpen && tally.live === tally.total && (
            <Badge tone="success">{t('Live')}</Badge>
          )}
        </ListRow>
      ))}
      {count > 0 && (
        <ListRow
          name={t('{count, plural, one {# more shop} other {# more shops}}', { count })}
          detail={tallyInWords(rest)}
        >
          {rest.troubled > 0 && <Badge tone="danger">{troubleInWords(rest.troubled)}</Badge>}
        </ListRow>
      )}
    </>
  );
}
