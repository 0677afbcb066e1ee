import { LayoutDashboard } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMatch } from 'react-router';
import { useUser } from '#client/lib/session.ts';
import { LinkButton } from '#client/ui/button.tsx';
import { Page } from '#client/ui/page.tsx';
import { ToastProvider } from '#client/ui/toast.tsx';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { FeedWorkspace } from './feed-workspace.tsx';
import { SCHEDULE_PATH } from './paths.ts';

export function FeedLayout(): ReactElement {
  const { businessKey } = useUser();
  return (
    <Page
      title={useMatch(SCHEDULE_PATH) ? 'Schedule' : 'Content'}
      navigation={
        <LinkButton variant="quiet" icon={LayoutDashboard} to={dashboardPath(businessKey)}>
          Dashboard
        </LinkButton>
      }
    >
      <ToastProvider>
        <FeedWorkspace />
      </ToastProvider>
    </Page>
  );
}
