import { clsx } from 'clsx';
import { Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { createDeviceClock } from '#client/stage/playback/device-clock.ts';
import { Player } from '#client/stage/player.tsx';
import { SAMPLE_SLIDES, sampleItems, type Slide } from '#client/stage/sample-feed.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { HERO } from '../copy.ts';
import { Awning } from '../layout/awning.tsx';
import { createPausableClock } from './pausable-clock.ts';
import { PhoneEditor } from './phone-editor.tsx';
import styles from './shopfront.module.css';

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The player in a shop window, and a phone that edits its first slide. */
export function Shopfront(): ReactElement {
  const [clock] = useState(() => createPausableClock(createDeviceClock().now));
  const [isPaused, setIsPaused] = useState(prefersStillness);
  useEffect(() => clock.setPaused(isPaused), [clock, isPaused]);

  const [slides, setSlides] = useState(SAMPLE_SLIDES);
  const [isEditing, setIsEditing] = useState(false);
  // Taking the others off air brings the edited slide on, and keeps it there.
  const items = useMemo(
    () => sampleItems(isEditing ? slides.slice(0, 1) : slides),
    [slides, isEditing],
  );
  const [first, ...others] = slides;
  const edit = (slide: Slide): void => setSlides([slide, ...others]);

  return (
    <div>
      <Awning />
      <div className={styles.facade}>
        <div className={styles.window}>
          <ScreenFrame>
            <div className={clsx(styles.screen, isPaused && styles.paused)}>
              <Player items={items} timeZone="UTC" clock={clock} />
            </div>
          </ScreenFrame>
        </div>
        <div className={styles.sill}>
          {first && <PhoneEditor slide={first} onChange={edit} onEditing={setIsEditing} />}
          <div className={styles.caption}>
            <p>{HERO.invitation}</p>
            <Button icon={isPaused ? Play : Pause} onClick={() => setIsPaused(!isPaused)}>
              {isPaused ? 'Play' : 'Pause'}
            </Button>
          </div>
        </div>
      </div>
    </div>
  );
}
