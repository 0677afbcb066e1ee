import { Signpost } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Page } from '#client/ui/layout/page.tsx';

export function NotFoundPage(): ReactElement {
  return (
    <Page title="Page not found">
      <EmptyState
        icon={Signpost}
        heading="h1"
        title="Page not found"
        action={
          <LinkButton variant="primary" to="/">
            Go to the home page
          </LinkButton>
        }
      >
        There is nothing at this address. Check it for a typing mistake.
      </EmptyState>
    </Page>
  );
}
