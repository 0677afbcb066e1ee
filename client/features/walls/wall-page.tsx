import { Grid2x2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useFleet } from '#client/data/fleet/fleet.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { WALLS_PATH } from '#shared/protocol/pages.ts';
import type { Survey } from '#shared/screens/survey.ts';
import type { Wall } from '#shared/walls/wall.ts';
import { draftOf } from './draft.ts';
import { WallEditor } from './wall-editor.tsx';

export function WallPage(): ReactElement {
  const { wallId } = useParams();
  const { connection, snapshot } = useTopic('walls');
  const { survey } = useFleet();
  const live = snapshot?.walls.find(({ id }) => id === wallId);
  // The editor outlasts its wall, since it may be the one that is removing it.
  const [last, setLast] = useState(live);
  if (live && live !== last) setLast(live);
  const wall = last?.id === wallId ? last : undefined;
  const title = wall?.name ?? t('Walls');

  return (
    <OwnerPage title={title}>
      <PageHeading
        eyebrow={survey?.shops.find(({ id }) => id === wall?.shopId)?.name}
        title={title}
      />
      <ConnectionNotice
        subject="your screens"
        connection={connection}
        isLoaded={Boolean(snapshot && survey)}
      />
      {wall && snapshot && !live && (
        <Message tone="warning">{t('That wall has been removed.')}</Message>
      )}
      {wall && survey && <SavedWall key={wall.id} wall={wall} feeds={survey.playable} />}
      {snapshot && !wall && (
        <EmptyState
          icon={Grid2x2}
          title={t('That wall has been removed.')}
          action={<LinkButton to={WALLS_PATH}>{t('See all walls')}</LinkButton>}
        >
          {t('Its screens stay paired, and each shows the whole picture again.')}
        </EmptyState>
      )}
    </OwnerPage>
  );
}

function SavedWall({ wall, feeds }: { wall: Wall; feeds: Survey['playable'] }): ReactElement {
  const { id: wallId, shopId } = wall;
  const displays = useTopic('wall-screens', { shopId }).snapshot;
  if (!displays) return <Spinner label={t('Loading your screens…')} />;
  return <WallEditor base={draftOf(wall)} {...{ wallId, shopId, displays, feeds }} />;
}
