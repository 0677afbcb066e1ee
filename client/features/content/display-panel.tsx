import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useMay } from '#client/data/session/session.ts';
import { useNow } from '#client/data/use-now.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import { itemsOnAir } from '#shared/programme/programme.ts';
import { DarkScreen } from './dark-screen.tsx';
import styles from './display-panel.module.css';
import { AudienceDialog } from './feeds/audience-dialog.tsx';
import { DialogButton } from './feeds/dialog-button.tsx';
import { PreviewButton } from './preview-button.tsx';
import { PrivateUrl } from './private-url.tsx';
import { useProgramme } from './use-programme.ts';

export function DisplayPanel({ feed }: { feed: EditableFeed }): ReactElement {
  const now = useNow(feed);
  const mayManageScreens = useMay('manage-screens');
  const [first] = itemsOnAir(useProgramme(feed), now);

  return (
    <Card>
      <h2>Your display</h2>
      <ScreenFrame>
        {first ? <SlidePreview content={first.content} media={first.media} /> : <DarkScreen />}
      </ScreenFrame>
      <PreviewButton feed={feed} />
      <div className={styles.address}>
        {feed.isPublic ? (
          <PrivateUrl />
        ) : (
          <p className={styles.note}>
            This feed plays only on paired screens, so it has no address.{' '}
            {mayManageScreens && (
              <>
                <Link to={SCREENS_PATH}>Choose its screens</Link>.
              </>
            )}
          </p>
        )}
        {feed.isMain && (
          <DialogButton label="Who can watch" icon={Eye} feed={feed} dialog={AudienceDialog} />
        )}
      </div>
    </Card>
  );
}
