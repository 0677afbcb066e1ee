import { House, Mail, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { RunningTakeovers } from '#client/common/fleet/running-takeovers.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useFleet } from '#client/data/fleet/fleet.ts';
import { useUser } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { businessKey } from '#shared/identity/name.ts';
import { emailLink, phoneLink } from '#shared/identity/site.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AccountSettings } from './account/account-settings.tsx';
import { ApiTokens } from './api-tokens.tsx';
import styles from './dashboard-page.module.css';
import { DeploymentStatus } from './deployment-status.tsx';
import { QuickActions } from './quick-actions.tsx';
import { SignOutButton } from './sign-out-button.tsx';

export function DashboardPage(): ReactElement {
  const user = useUser();
  const { businessName = '' } = useParams();
  const fleet = useFleet();
  const signingOut = useAction();
  // The server drops the socket before it answers a sign-out, which is no fault to tell of.
  const connection = signingOut.busy ? 'online' : fleet.connection;

  if (businessKey(businessName) !== user.businessKey) {
    return <Navigate to={dashboardPath(user.businessKey)} replace />;
  }

  return (
    <OwnerPage
      title={user.businessName}
      actions={
        <>
          <LinkButton variant="quiet" icon={House} to="/">
            Home
          </LinkButton>
          <SignOutButton {...signingOut} />
        </>
      }
    >
      <PageHeading eyebrow={user.email} title={user.businessName}>
        <ContactButtons />
      </PageHeading>
      <RunningTakeovers survey={fleet.survey} />
      <QuickActions />
      <div className={styles.lists}>
        <DeploymentStatus {...fleet} connection={connection} />
        <UpcomingService />
      </div>
      <AccountSettings />
      <ApiTokens />
    </OwnerPage>
  );
}

function ContactButtons(): ReactElement {
  const site = useSite();
  const { businessName } = useUser();
  return (
    <>
      <LinkButton icon={Mail} to={emailLink(site, `Support for ${businessName}`)}>
        Email us
      </LinkButton>
      <LinkButton icon={Phone} to={phoneLink(site)}>
        Call us
      </LinkButton>
    </>
  );
}

const SAMPLE_VISITS = [
  { name: 'Kiosk installation', detail: 'On site, before opening', when: 'Next week' },
  { name: 'Seasonal content review', detail: 'By phone, half an hour', when: 'Next month' },
  { name: 'Screen clean and check', detail: 'On site, every display', when: 'Next quarter' },
];

function UpcomingService(): ReactElement {
  return (
    <ListCard title="Upcoming service" aside={<Badge tone="neutral">Sample data</Badge>}>
      {SAMPLE_VISITS.map(({ name, detail, when }) => (
        <ListRow key={name} name={name} detail={detail}>
          {when}
        </ListRow>
      ))}
    </ListCard>
  );
}
