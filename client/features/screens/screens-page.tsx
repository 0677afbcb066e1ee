import { Megaphone, Plus, Store } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useFleet } from '#client/data/fleet/fleet.ts';
import { useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { RecentAlerts } from '#client/common/fleet/recent-alerts.tsx';
import { RunningTakeovers } from '#client/common/fleet/running-takeovers.tsx';
import type { SurveyRequest } from '#shared/screens/survey.ts';
import { TaskDialog } from './dialogs/task-dialog.tsx';
import { FirstScreen } from './first-screen.tsx';
import { FleetList } from './list/fleet-list.tsx';
import type { Task } from './task.ts';

export function ScreensPage(): ReactElement {
  const [request, setRequest] = useState<SurveyRequest>({
    page: 0,
    isTroubleOnly: false,
    search: '',
  });
  const { connection, survey } = useFleet(request);
  const { businessName } = useUser();
  const [query, setQuery] = useSearchParams();
  const code = query.get('code');
  const [task, begin] = useState<Task | undefined>(code ? { kind: 'add-screen', code } : undefined);
  const hasScreens = Boolean(survey?.tally.total);

  function finish(): void {
    // A task may have begun the next, as adding a screen leads to its link.
    begin((current) => (current === task ? undefined : current));
    // Or a reload would offer a code that is spent.
    if (code) setQuery({}, { replace: true });
  }

  return (
    <OwnerPage title="Screens">
      <PageHeading eyebrow={businessName} title="Screens">
        {(hasScreens || survey?.hasPublicFeed) && (
          <Button variant="danger" icon={Megaphone} onClick={() => begin({ kind: 'takeover' })}>
            Take over
          </Button>
        )}
        {hasScreens && (
          <Button variant="primary" icon={Plus} onClick={() => begin({ kind: 'add-screen' })}>
            Add a screen
          </Button>
        )}
      </PageHeading>
      <ConnectionNotice subject="your screens" connection={connection} isLoaded={Boolean(survey)} />
      <RunningTakeovers survey={survey} />
      {survey && (
        <>
          {!hasScreens && <FirstScreen onAdd={() => begin({ kind: 'add-screen' })} />}
          <FleetList survey={survey} request={request} onRequest={setRequest} begin={begin} />
          <div>
            <Button icon={Store} onClick={() => begin({ kind: 'edit-shop' })}>
              Add a shop
            </Button>
          </div>
          {hasScreens && <RecentAlerts survey={survey} />}
          {task && <TaskDialog task={task} survey={survey} begin={begin} onClose={finish} />}
        </>
      )}
    </OwnerPage>
  );
}
