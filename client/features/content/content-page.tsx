import { LayoutDashboard } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUser } from '#client/lib/session.ts';
import { LinkButton } from '#client/ui/button.tsx';
import { Page } from '#client/ui/page.tsx';
import { ToastProvider } from '#client/ui/toast.tsx';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { ContentManager } from './content-manager.tsx';

export function ContentPage(): ReactElement {
  const { businessKey } = useUser();
  return (
    <Page
      title="Content"
      navigation={
        <LinkButton variant="quiet" icon={LayoutDashboard} to={dashboardPath(businessKey)}>
          Dashboard
        </LinkButton>
      }
    >
      <ToastProvider>
        <ContentManager />
      </ToastProvider>
    </Page>
  );
}
