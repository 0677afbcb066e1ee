import { Grid2x2, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useUser } from '#client/data/session/session.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Badge } from '#client/ui/status/badge.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { WALLS_PATH } from '#shared/protocol/pages.ts';
import { shapeOf } from '#shared/walls/geometry.ts';
import type { Wall, WallScreen } from '#shared/walls/wall.ts';
import { commonAspect } from './draft.ts';
import { PanelFace } from './panel-face.tsx';
import { WallPicture } from './wall-picture.tsx';
import styles from './walls.module.css';

export function WallsPage(): ReactElement {
  const { connection, snapshot } = useTopic('walls');
  const shops = useTopic('shops').snapshot ?? [];
  const screens = new Map(snapshot?.panels.map((panel) => [panel.id, panel]));
  const setUp = (
    <LinkButton variant="primary" icon={Plus} to={`${WALLS_PATH}/new`}>
      {t('Set up a wall')}
    </LinkButton>
  );

  return (
    <OwnerPage title={t('Walls')}>
      <PageHeading eyebrow={useUser().businessName} title={t('Walls')}>
        {screens.size > 0 && setUp}
      </PageHeading>
      <ConnectionNotice
        subject="your screens"
        connection={connection}
        isLoaded={Boolean(snapshot)}
      />
      {snapshot?.walls.length === 0 && (
        <EmptyState icon={Grid2x2} title={t('Several TVs, one picture')} action={setUp}>
          {t(
            'Hang paired screens side by side or in a grid, and pictures, videos and menu boards span them all.',
          )}
        </EmptyState>
      )}
      {screens.size > 0 && (
        <ul className={styles.list}>
          {snapshot?.walls.map((wall) => (
            <WallRow
              key={wall.id}
              wall={wall}
              panels={wall.screenIds.map((id) => screens.get(id ?? ''))}
              shopName={shops.find(({ id }) => id === wall.shopId)?.name}
              isLive={connection === 'online'}
            />
          ))}
        </ul>
      )}
    </OwnerPage>
  );
}

interface WallRowProps {
  wall: Wall;
  panels: (WallScreen | undefined)[];
  shopName?: string;
  isLive: boolean;
}

function WallRow({ wall, panels, shopName, isLive }: WallRowProps): ReactElement {
  const hung = panels.filter((panel) => panel !== undefined);
  const offline = hung.filter(({ online }) => !online).length;
  const empty = panels.length - hung.length;
  const faceAt = (index: number): ReactElement => {
    const panel = panels[index];
    return <PanelFace panel={panel && { ...panel, number: hung.indexOf(panel) + 1 }} />;
  };

  return (
    <li>
      <Link className={styles.row} to={`${WALLS_PATH}/${wall.id}`}>
        <WallPicture shape={shapeOf(wall, commonAspect(panels))} drawPanel={faceAt} />
        <div>
          <h2>
            <bdi>{wall.name}</bdi>
          </h2>
          <p className="hint">
            <bdi>{shopName}</bdi> · {wall.columns} × {wall.rows}
          </p>
          <p className={styles.buttons}>
            {isLive && offline === 0 && <Badge tone="success">{t('Online')}</Badge>}
            {isLive && offline > 0 && (
              <Badge tone="danger">
                {t('{count, plural, one {# screen} other {# screens}} offline', { count: offline })}
              </Badge>
            )}
            {empty > 0 && (
              <Badge tone="warning">
                {t('{count, plural, one {# empty place} other {# empty places}}', { count: empty })}
              </Badge>
            )}
          </p>
        </div>
      </Link>
    </li>
  );
}
