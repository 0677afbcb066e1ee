import { House, Mail, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { RunningTakeovers } from '#client/common/fleet/running-takeovers.tsx';
import { MessageLink } from '#client/common/navigation/message-link.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useFleet } from '#client/data/fleet/fleet.ts';
import { useUser } from '#client/data/session/session.ts';

import { LinkButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { msg } from '#shared/core/message.ts';
import { businessKey } from '#shared/identity/name.ts';
import { emailLink, phoneLink } from '#shared/identity/site.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import styles from './dashboard-page.module.css';
import { DeploymentStatus } from './deployment-status.tsx';
import { FirstSteps } from './first-steps/first-steps.tsx';
import { QuickActions } from './quick-actions.tsx';

export function DashboardPage(): ReactElement {
  const user = useUser();
  const { businessName = '' } = useParams();
  const fleet = useFleet();

  if (businessKey(businessName) !== user.businessKey) {
    return <Navigate to={dashboardPath(user.businessKey)} replace />;
  }

  return (
    <OwnerPage title={user.businessName}>
      <PageHeading eyebrow={user.email} title={user.businessName}>
        <MessageLink />
        <LinkButton icon={House} to="/">
          {t('Home')}
        </LinkButton>
        <ContactButtons />
      </PageHeading>
      <RunningTakeovers survey={fleet.survey} />
      <FirstSteps survey={fleet.survey} />
      <QuickActions />
      <div className={styles.lists}>
        <DeploymentStatus {...fleet} />
        <UpcomingService />
      </div>
    </OwnerPage>
  );
}

function ContactButtons(): ReactElement {
  const site = useSite();
  const { businessName } = useUser();
  return (
    <>
      <LinkButton
        icon={Mail}
        to={emailLink(site, t('Support for {businessName}', { businessName }))}
      >
        {t('Email us')}
      </LinkButton>
      <LinkButton icon={Phone} to={phoneLink(site)}>
        {t('Call us')}
      </LinkButton>
    </>
  );
}

const SAMPLE_VISITS = [
  {
    name: msg('Kiosk installation'),
    detail: msg('On site, before opening'),
    when: msg('from now|Next week'),
  },
  {
    name: msg('Seasonal content review'),
    detail: msg('By phone, half an hour'),
    when: msg('Next month'),
  },
  {
    name: msg('Screen clean and check'),
    detail: msg('On site, every screen'),
    when: msg('Next quarter'),
  },
];

function UpcomingService(): ReactElement {
  return (
    <ListCard
      title={t('Upcoming service')}
      aside={<Badge tone="neutral">{t('Sample data')}</Badge>}
    >
      {SAMPLE_VISITS.map(({ name, detail, when }) => (
        <ListRow key={t(name)} name={t(name)} detail={t(detail)}>
          {t(when)}
        </ListRow>
      ))}
    </ListCard>
  );
}
