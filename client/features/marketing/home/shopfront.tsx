import { clsx } from 'clsx';
import { Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { createDeviceClock, type Clock } from '#client/stage/playback/clock.ts';
import { Player } from '#client/stage/player.tsx';
import { SAMPLE_SLIDES, sampleProgramme, type Slide } from '#client/stage/sample-feed.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { THEME_WORDS } from '#shared/content/theme-words.ts';
import { THEMES } from '#shared/content/themes.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { HERO } from '../copy.ts';
import { Awning } from '../layout/awning.tsx';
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
  const programme = useMemo(
    () => sampleProgramme(isEditing ? slides.slice(0, 1) : slides),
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
              <Player programme={programme} clock={clock} />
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

interface PausableClock extends Clock {
  setPaused: (isPaused: boolean) => void;
}

/** Time that can stand still, and with it the player that runs by it. */
function createPausableClock(readTime: () => number): PausableClock {
  const listeners = new Set<(byMs: number) => void>();
  let lostMs = 0;
  let pausedAt: number | undefined;

  const now = (): number => pausedAt ?? readTime() - lostMs;

  return {
    now,
    setPaused(isPaused) {
      const time = now();
      lostMs = readTime() - time;
      pausedAt = isPaused ? time : undefined;
      // Nothing has jumped, but the player's timer was set for a clock that ran differently.
      for (const listener of listeners) listener(0);
    },
    onCorrection(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

interface PhoneEditorProps {
  slide: Slide;
  onChange: (slide: Slide) => void;
  onEditing: (isEditing: boolean) => void;
}

function PhoneEditor({ slide, onChange, onEditing }: PhoneEditorProps): ReactElement {
  function change(fields: Partial<Slide>): void {
    // Safari gives a tapped radio button no focus.
    onEditing(true);
    onChange({ ...slide, ...fields });
  }

  return (
    <div className={styles.phone} onFocus={() => onEditing(true)} onBlur={() => onEditing(false)}>
      <label className={styles.headline}>
        Headline
        <input
          value={slide.title}
          maxLength={MAX_TITLE_LENGTH}
          dir="auto"
          autoComplete="off"
          onChange={(event) => change({ title: event.target.value })}
        />
      </label>
      <div className={styles.themes} role="radiogroup" aria-label="Theme">
        {Object.values(THEMES).map(({ id, colors }) => (
          <input
            key={id}
            type="radio"
            name="theme"
            aria-label={ENGLISH(THEME_WORDS[id].name)}
            title={ENGLISH(THEME_WORDS[id].name)}
            checked={id === slide.theme}
            style={{ color: colors.primary, backgroundColor: colors.accent }}
            onChange={() => change({ theme: id })}
          />
        ))}
      </div>
    </div>
  );
}
