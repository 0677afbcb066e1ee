import { Maximize } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { createDeviceClock } from '#client/stage/playback/clock.ts';
import { Player } from '#client/stage/player.tsx';
import { SAMPLE_SLIDES, sampleProgramme } from '#client/stage/sample-feed.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Page, PageHeading } from '#client/ui/layout/page.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { useServiceName } from '#client/ui/layout/site.ts';
import { DEFAULT_DURATION_SECONDS } from '#shared/content/limits.ts';
import styles from './player-page.module.css';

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

export function DisplayPage(): ReactElement {
  return (
    <main className={styles.display}>
      <title>{`Sample display · ${useServiceName()}`}</title>
      <h1 className="visually-hidden">Sample display</h1>
      <SamplePlayer />
    </main>
  );
}

const PROGRAMME = sampleProgramme(SAMPLE_SLIDES.slice(0, 3));

function SamplePlayer(): ReactElement {
  const [clock] = useState(createDeviceClock);
  return <Player programme={PROGRAMME} clock={clock} windowKeys />;
}
