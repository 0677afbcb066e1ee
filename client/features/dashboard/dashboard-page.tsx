import { House, LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { useFleet } from '#client/lib/fleet.ts';
import { useSession, useUser } from '#client/lib/session.ts';
import { useAction } from '#client/lib/use-action.ts';
import { Button, LinkButton } from '#client/ui/button.tsx';
import { Message } from '#client/ui/message.tsx';
import { OwnerPage } from '#client/ui/owner-page.tsx';
import { PageHeading } from '#client/ui/page.tsx';
import { RunningTakeovers } from '#client/ui/running-takeovers.tsx';
import { ToastProvider } from '#client/ui/toast.tsx';
import { businessKey } from '#shared/business/name.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AccountSettings } from './account/account-settings.tsx';
import { ApiTokens } from './api-tokens/api-tokens.tsx';
import { ContactButtons } from './contact-buttons.tsx';
import styles from './dashboard-page.module.css';
import { DeploymentStatus } from './deployment-status.tsx';
import { QuickActions } from './quick-actions.tsx';
import { UpcomingService } from './upcoming-service.tsx';

export function DashboardPage(): ReactElement {
  const user = useUser();
  const { send } = useSession();
  const { businessName = '' } = useParams();
  const { busy, error, run } = useAction();
  const fleet = useFleet();

  if (businessKey(businessName) !== user.businessKey) {
    return <Navigate to={dashboardPath(user.businessKey)} replace />;
  }

  const signOut = (): void => run(() => send('POST', '/api/auth/logout'));
  return (
    <OwnerPage
      title={user.businessName}
      actions={
        <>
          <LinkButton variant="quiet" icon={House} to="/">
            Home
          </LinkButton>
          <Button variant="quiet" icon={LogOut} busy={busy} onClick={signOut}>
            Sign out
          </Button>
        </>
      }
    >
      {error && <Message tone="error">{error}</Message>}
      <PageHeading eyebrow={user.email} title={user.businessName}>
        <ContactButtons />
      </PageHeading>
      <RunningTakeovers survey={fleet.survey} />
      <QuickActions />
      <div className={styles.lists}>
        <DeploymentStatus {...fleet} />
        <UpcomingService />
      </div>
      <ToastProvider>
        <AccountSettings />
      </ToastProvider>
      <ApiTokens />
    </OwnerPage>
  );
}
