import { House } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { useFleet } from '#client/data/fleet/fleet.ts';
import { useUser } from '#client/data/session/session.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { RunningTakeovers } from '#client/common/fleet/running-takeovers.tsx';
import { ToastProvider } from '#client/ui/status/toast.tsx';
import { businessKey } from '#shared/identity/name.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AccountSettings } from './account/account-settings.tsx';
import { ApiTokens } from './api-tokens/api-tokens.tsx';
import { ContactButtons } from './contact-buttons.tsx';
import styles from './dashboard-page.module.css';
import { DeploymentStatus } from './deployment-status.tsx';
import { QuickActions } from './quick-actions.tsx';
import { SignOutButton } from './sign-out-button.tsx';
import { UpcomingService } from './upcoming-service.tsx';

export function DashboardPage(): ReactElement {
  const user = useUser();
  const { businessName = '' } = useParams();
  const fleet = useFleet();

  if (businessKey(businessName) !== user.businessKey) {
    return <Navigate to={dashboardPath(user.businessKey)} replace />;
  }

  return (
    <ToastProvider>
      <OwnerPage
        title={user.businessName}
        actions={
          <>
            <LinkButton variant="quiet" icon={House} to="/">
              Home
            </LinkButton>
            <SignOutButton />
          </>
        }
      >
        <PageHeading eyebrow={user.email} title={user.businessName}>
          <ContactButtons />
        </PageHeading>
        <RunningTakeovers survey={fleet.survey} />
        <QuickActions />
        <div className={styles.lists}>
          <DeploymentStatus {...fleet} />
          <UpcomingService />
        </div>
        <AccountSettings />
        <ApiTokens />
      </OwnerPage>
    </ToastProvider>
  );
}
