import { House, ListVideo, LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { useSession, useUser } from '#client/lib/session.ts';
import { useAction } from '#client/lib/use-action.ts';
import { Button, LinkButton } from '#client/ui/button.tsx';
import { Card } from '#client/ui/card.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Message } from '#client/ui/message.tsx';
import { Page, PageHeading } from '#client/ui/page.tsx';
import { businessKey } from '#shared/business/name.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';

export function DashboardPage(): ReactElement {
  const user = useUser();
  const { signOut } = useSession();
  const { businessName = '' } = useParams();
  const { busy, error, run } = useAction();

  if (businessKey(businessName) !== user.businessKey) {
    return <Navigate to={dashboardPath(user.businessKey)} replace />;
  }

  return (
    <Page
      title={user.businessName}
      navigation={
        <>
          <LinkButton variant="quiet" icon={House} to="/">
            Home
          </LinkButton>
          <Button variant="quiet" icon={LogOut} busy={busy} onClick={() => run(signOut)}>
            Sign out
          </Button>
        </>
      }
    >
      {error && <Message tone="error">{error}</Message>}
      <PageHeading eyebrow={user.email} title={user.businessName} />
      <Card>
        <EmptyState
          icon={ListVideo}
          title="Content programming"
          action={
            <LinkButton variant="primary" to="/content">
              Manage content
            </LinkButton>
          }
        >
          Write announcements, upload videos and choose the order in which your displays play them.
        </EmptyState>
      </Card>
    </Page>
  );
}
