import { ListVideo } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUser } from '#client/lib/session.ts';
import { LinkButton } from '#client/ui/button.tsx';
import { PageHeading } from '#client/ui/page.tsx';
import { FeedNotices } from '../feed-notices.tsx';
import { CONTENT_PATH } from '../paths.ts';
import { useWorkspace } from '../workspace.ts';
import { WeekView } from './week-view.tsx';

export function SchedulePage(): ReactElement {
  const { feed } = useWorkspace();
  return (
    <>
      <PageHeading eyebrow={useUser().businessName} title="Schedule">
        <LinkButton icon={ListVideo} to={CONTENT_PATH}>
          Manage content
        </LinkButton>
      </PageHeading>
      <FeedNotices />
      {feed && <WeekView feed={feed} />}
    </>
  );
}
