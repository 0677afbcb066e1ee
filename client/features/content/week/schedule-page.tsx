import { ListVideo } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { FeedNotices } from '../feed-notices.tsx';
import { FeedBar } from '../feeds/feed-bar.tsx';
import { CONTENT_PATH, feedQuery } from '../paths.ts';
import { useWorkspace } from '../workspace.ts';
import { WeekView } from './week-view.tsx';

export function SchedulePage(): ReactElement {
  const { feed } = useWorkspace();
  return (
    <>
      <PageHeading eyebrow={useUser().businessName} title="Schedule">
        <LinkButton icon={ListVideo} to={CONTENT_PATH + feedQuery(feed)}>
          Manage content
        </LinkButton>
      </PageHeading>
      <FeedBar />
      <FeedNotices />
      {feed && <WeekView feed={feed} />}
    </>
  );
}
