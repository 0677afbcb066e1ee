import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { isInTrouble, tallyOf, type Survey } from '#client/data/fleet/fleet-survey.ts';
import {
  countInWords,
  onlineInWords,
  tallyInWords,
  troubleInWords,
} from '#client/data/fleet/fleet-words.ts';
import type { LiveFleet } from '#client/data/fleet/fleet.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { RecentAlerts } from '#client/common/fleet/recent-alerts.tsx';

const MOST_SHOPS = 4;

export function DeploymentStatus({ connection, survey }: LiveFleet): ReactElement {
  const tally = tallyOf(survey?.screens ?? []);
  const isEmpty = survey !== undefined && tally.total === 0;
  return (
    <>
      <ListCard
        title="Deployment status"
        aside={
          tally.total > 0 && (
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
              {isEmpty ? 'Pair a screen' : 'Manage screens'}
            </LinkButton>
          </>
        }
      >
        {isEmpty && (
          <ListRow
            name="No screens are paired yet"
            detail="Pair a TV to see here whether it is on and up to date. One that opens your private feed URL plays, but is not counted."
          />
        )}
        {survey && <ShopRows survey={survey} />}
      </ListCard>
      {survey && survey.alerts.length > 0 && <RecentAlerts survey={survey} />}
    </>
  );
}

/** Those with the most trouble first. */
function ShopRows({ survey }: { survey: Survey }): ReactElement {
  const shops = survey.shops
    .filter(({ screens }) => screens.length > 0)
    .map((shop) => ({ ...shop, tally: tallyOf(shop.screens) }))
    .sort((one, other) => other.tally.troubled - one.tally.troubled);
  const others = shops.slice(MOST_SHOPS);
  const otherScreens = others.flatMap(({ screens }) => screens);
  const otherTrouble = otherScreens.filter(isInTrouble).length;

  return (
    <>
      {shops.slice(0, MOST_SHOPS).map(({ id, name, isOpen, tally }) => (
        <ListRow key={id} name={name} detail={tallyInWords(tally)}>
          {tally.troubled > 0 && <Badge tone="danger">{troubleInWords(tally.troubled)}</Badge>}
          {tally.troubled === 0 && !isOpen && <Badge tone="neutral">Closed now</Badge>}
          {survey.isLive && tally.troubled === 0 && isOpen && tally.live === tally.total && (
            <Badge tone="success">Live</Badge>
          )}
        </ListRow>
      ))}
      {others.length > 0 && (
        <ListRow
          name={countInWords(others.length, 'more shop')}
          detail={tallyInWords(tallyOf(otherScreens))}
        >
          {otherTrouble > 0 && <Badge tone="danger">{troubleInWords(otherTrouble)}</Badge>}
        </ListRow>
      )}
    </>
  );
}
