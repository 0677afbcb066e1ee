import { Megaphone, Plus, Store } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { useFleet } from '#client/data/fleet/fleet.ts';
import { useIsLimited, useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { MessageLink } from '#client/common/navigation/message-link.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { RecentAlerts } from '#client/common/fleet/recent-alerts.tsx';
import { RunningTakeovers } from '#client/common/fleet/running-takeovers.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { dashboardPath } from '#shared/protocol/pages.ts';
import type { SurveyRequest } from '#shared/screens/survey.ts';
import { AddScreenDialog } from './dialogs/add-screen-dialog.tsx';
import { OtherWaysDialog } from './dialogs/other-ways-dialog.tsx';
import { PutLayoutDialog } from './dialogs/put-layout-dialog.tsx';
import { ShopDialog } from './dialogs/shop-dialog.tsx';
import { TakeoverDialog } from './dialogs/takeover-dialog.tsx';
import { FirstScreen } from './first-screen.tsx';
import { FleetList } from './list/fleet-list.tsx';
import { ScreensPageContext } from './page-context.ts';

export function ScreensPage(): ReactElement {
  const [request, setRequest] = useState<SurveyRequest>({
    page: 0,
    isTroubleOnly: false,
    search: '',
  });
  const { connection, survey } = useFleet(request);
  const { businessName } = useUser();
  const isLimited = useIsLimited();
  const [query, setQuery] = useSearchParams();
  const code = query.get('code') ?? undefined;
  const feedId = query.get('pair') ?? undefined;
  const layoutId = query.get('layout');
  const [dialog, open] = useDialog();
  const hasScreens = Boolean(survey?.tally.total);
  // Or a reload would offer a code that is spent.
  const forgetQuery = (): void => setQuery({}, { replace: true, flushSync: true });

  return (
    <OwnerPage title={t('Screens')}>
      <PageHeading eyebrow={isLimited ? survey?.shops[0]?.name : businessName} title={t('Screens')}>
        {hasScreens && <MessageLink />}
        {(hasScreens || (!isLimited && survey?.hasPublicFeed)) && (
          <Button
            variant={hasScreens ? 'danger' : 'secondary'}
            icon={Megaphone}
            onClick={() => open(TakeoverDialog, {})}
          >
            {t('Urgent message')}
          </Button>
        )}
        {hasScreens && (
          <Button variant="primary" icon={Plus} onClick={() => open(AddScreenDialog, {})}>
            {t('Add a screen')}
          </Button>
        )}
      </PageHeading>
      <ConnectionNotice subject="your screens" connection={connection} isLoaded={Boolean(survey)} />
      <RunningTakeovers survey={survey} />
      {survey && (
        <ScreensPageContext value={{ survey, open }}>
          {!hasScreens && <FirstScreen />}
          {hasScreens && !isLimited && !survey.hasItems && <NothingToPlay />}
          <FleetList request={request} onRequest={setRequest} />
          {!isLimited && (
            <div>
              <Button icon={Store} onClick={() => open(ShopDialog, {})}>
                {t('Add a shop')}
              </Button>
            </div>
          )}
          {hasScreens && <RecentAlerts survey={survey} />}
          {(code || feedId) && (
            <AddScreenDialog code={code} feedId={feedId} onClose={forgetQuery} />
          )}
          {layoutId && <PutLayoutDialog layoutId={layoutId} onClose={forgetQuery} />}
          {query.has('other-ways') && <OtherWaysDialog onClose={forgetQuery} />}
          {dialog}
        </ScreensPageContext>
      )}
    </OwnerPage>
  );
}

/** For an owner who came by a TV's QR code, and paired it before adding anything. */
function NothingToPlay(): ReactElement {
  const { businessKey } = useUser();
  return (
    <Message tone="info">
      {rich('Your screens have nothing to play yet. <link>Add something</link>.', {
        link: (text) => <Link to={dashboardPath(businessKey)}>{text}</Link>,
      })}
    </Message>
  );
}
