import type { ReactElement } from 'react';
import { Outlet, useOutletContext } from 'react-router';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { PreviewContext } from '#client/common/preview-context.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import type { ListedFeed } from '#shared/feed/feed.ts';
import type { Layout } from '#shared/layouts/layout.ts';

interface Workspace {
  layouts: Layout[];
  feeds: readonly ListedFeed[];
  /** For below the page's heading. */
  notice: ReactElement;
}

export const useWorkspace = (): Workspace => useOutletContext();

/** Holds what the list and the editor both need, so that a move between them loads nothing. */
export function LayoutsWorkspace(): ReactElement {
  const { snapshot: layouts, connection } = useTopic('layouts');
  const feeds = useTopic('feed-list').snapshot;
  const isLoaded = layouts !== undefined && feeds !== undefined;
  const notice = <ConnectionNotice subject="your layouts" {...{ connection, isLoaded }} />;

  return (
    <OwnerPage title={t('Layouts')}>
      <PreviewContext>
        {isLoaded ? (
          <Outlet context={{ layouts, feeds, notice } satisfies Workspace} />
        ) : (
          <>
            <PageHeading title={t('Layouts')} />
            {notice}
          </>
        )}
      </PreviewContext>
    </OwnerPage>
  );
}
