import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Page } from '#client/ui/layout/page.tsx';

/** For a page that crashed, or whose code did not load, as after an upgrade. */
export function ErrorPage(): ReactElement {
  return (
    <Page title="Something went wrong">
      <EmptyState
        icon={TriangleAlert}
        heading="h1"
        title="Something went wrong"
        action={
          <Button variant="primary" onClick={() => location.reload()}>
            Reload the page
          </Button>
        }
      >
        This page could not be shown. Your displays are not affected.
      </EmptyState>
    </Page>
  );
}
