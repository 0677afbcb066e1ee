import type { ReactElement, ReactNode } from 'react';
import { Page } from '#client/ui/layout/page.tsx';
import { ToastProvider } from '#client/ui/status/toast.tsx';
import { SectionTabs } from './section-tabs.tsx';

interface OwnerPageProps {
  /** For the browser's tab. */
  title: string;
  /** Buttons at the end of the header. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A signed-in page, with the way to each of the others that the user's role allows. */
export function OwnerPage({ title, actions, children }: OwnerPageProps): ReactElement {
  return (
    <ToastProvider>
      <Page title={title} tabs={<SectionTabs />} navigation={actions}>
        {children}
      </Page>
    </ToastProvider>
  );
}
