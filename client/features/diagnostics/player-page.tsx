import { Maximize } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Page, PageHeading } from '#client/ui/layout/page.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { DEFAULT_DURATION_SECONDS } from '#shared/content/limits.ts';
import styles from './player-page.module.css';
import { SamplePlayer } from './sample-player.tsx';

export function PlayerPage(): ReactElement {
  return (
    <Page title="Player test">
      <PageHeading eyebrow="Three sample announcements" title="Player test">
        <LinkButton icon={Maximize} to="/test-feed-display">
          Open as a display
        </LinkButton>
      </PageHeading>
      <div className={styles.layout}>
        <ScreenFrame>
          <div className={styles.screen}>
            <SamplePlayer />
          </div>
        </ScreenFrame>
        <div className={styles.guide}>
          <h2>Controls</h2>
          <p>
            Each announcement shows for {DEFAULT_DURATION_SECONDS} seconds, and the feed loops.
            Point at the screen or touch it for buttons, or use the keys.
          </p>
          <dl>
            <dt>Next</dt>
            <dd>
              <kbd>Right arrow</kbd> or <kbd>Space</kbd>
            </dd>
            <dt>Previous</dt>
            <dd>
              <kbd>Left arrow</kbd>
            </dd>
          </dl>
        </div>
      </div>
    </Page>
  );
}
