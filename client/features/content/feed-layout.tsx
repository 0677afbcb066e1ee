import type { ReactElement } from 'react';
import { useMatch } from 'react-router';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { FeedWorkspace } from './feed-workspace.tsx';
import { SCHEDULE_PATH } from './paths.ts';

export function FeedLayout(): ReactElement {
  return (
    <OwnerPage title={useMatch(SCHEDULE_PATH) ? 'Schedule' : 'Content'}>
      <FeedWorkspace />
    </OwnerPage>
  );
}
