import { CloudOff, Signpost, TriangleAlert } from 'lucide-react';
import { useEffect, useTransition, type ComponentProps, type ReactElement } from 'react';
import { useSession } from '#client/data/session/session.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { Page } from '#client/ui/layout/page.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';

const RETRY_MS = 5000;

function ProblemPage(props: ComponentProps<typeof EmptyState> & { tab?: string }): ReactElement {
  return (
    <Page title={props.tab ?? props.title}>
      <EmptyState heading="h1" {...props} />
    </Page>
  );
}

/** For a page that crashed, or whose code did not load, as after an upgrade. */
export function ErrorPage(): ReactElement {
  const action = (
    <Button variant="primary" onClick={() => location.reload()}>
      {t('Reload the page')}
    </Button>
  );
  return (
    <ProblemPage icon={TriangleAlert} title={t('Something went wrong')} action={action}>
      {t('This page could not be shown. Your screens are not affected.')}
    </ProblemPage>
  );
}

export function NotFoundPage(): ReactElement {
  const action = (
    <LinkButton variant="primary" to="/">
      {t('Go to the home page')}
    </LinkButton>
  );
  return (
    <ProblemPage icon={Signpost} title={t('Page not found')} action={action}>
      {t('There is nothing at this address. Check it for a typing mistake.')}
    </ProblemPage>
  );
}

export function UnreachablePage(): ReactElement {
  const { refresh } = useSession();
  const [busy, run] = useTransition();
  useEffect(() => {
    const timer = setInterval(() => void refresh(), RETRY_MS);
    return () => clearInterval(timer);
  }, [refresh]);

  const action = (
    <Button variant="primary" busy={busy} onClick={() => run(refresh)}>
      {t('Try again')}
    </Button>
  );
  return (
    <ProblemPage
      icon={CloudOff}
      tab={t('No connection')}
      title={t('We can’t reach the server')}
      action={action}
    >
      {t('Check your connection. This page carries on by itself once the server answers.')}
    </ProblemPage>
  );
}
