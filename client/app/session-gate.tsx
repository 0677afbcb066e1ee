import { CloudOff } from 'lucide-react';
import { useEffect, useTransition, type ReactElement } from 'react';
import { Outlet, ScrollRestoration } from 'react-router';
import { useSession } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { LeaveGuard } from '#client/ui/guards/leave-guard.tsx';
import { Page } from '#client/ui/layout/page.tsx';
import { SiteContext } from '#client/ui/layout/site.ts';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { SessionWatch } from './session-watch.tsx';

const RETRY_MS = 5000;

/** Shows no page until it is known who is signed in. */
export function SessionGate(): ReactElement | null {
  const { status, site } = useSession();
  if (status === 'loading') return null;
  if (status === 'unreachable') return <Unreachable />;
  return (
    <SiteContext value={site}>
      <LeaveGuard>
        <SessionWatch />
        <Outlet />
      </LeaveGuard>
      <ScrollRestoration />
    </SiteContext>
  );
}

function Unreachable(): ReactElement {
  const { refresh } = useSession();
  const [busy, run] = useTransition();
  useEffect(() => {
    const timer = setInterval(() => void refresh(), RETRY_MS);
    return () => clearInterval(timer);
  }, [refresh]);

  return (
    <Page title="No connection">
      <EmptyState
        icon={CloudOff}
        heading="h1"
        title="We can’t reach the server"
        action={
          <Button variant="primary" busy={busy} onClick={() => run(refresh)}>
            Try again
          </Button>
        }
      >
        Check your connection. This page carries on by itself once the server answers.
      </EmptyState>
    </Page>
  );
}
