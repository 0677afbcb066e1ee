import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { lazyCode } from '#client/data/lazy-code.ts';
import { useLook } from '#client/drawing/look.ts';
import { SoundContext } from '#client/drawing/sound.ts';
import { Display } from '../display.tsx';
import { usePart } from '../parts.ts';
import { Screen } from '../screen.tsx';
import { AboveStrip } from '../strip/above-strip.tsx';
import styles from './paired-screen.module.css';
import type { PairedView } from './paired-session.ts';
import { Identity, Urgent } from './large-message.tsx';

const LAYOUT = lazyCode('layout', () => import('../layout/part.tsx'));
const WALL = lazyCode('wall', () => import('../wall/part.tsx'));
const CALLS = lazyCode('calls', () => import('../calls/part.tsx'));

const UPDATE_MS = 2000;

interface PairedScreenProps extends PairedView {
  /** In place of the feed. They are kept in every mode, and must draw nothing in the others. */
  children?: ReactNode;
}

/** The player is taken down while the screen is dark or taken over, so that nothing plays unseen. */
export function PairedScreen(props: PairedScreenProps): ReactElement {
  const { feedView, setup, mode, isIdentifying, reportSound, children } = props;
  const { t } = useLook();
  const { rotation = 0, role, playsSound, layout: assigned, wall: place, pattern } = setup ?? {};
  const zones = usePart(LAYOUT, assigned !== undefined);
  const wall = usePart(WALL, Boolean(place ?? pattern));
  const { layout, onBetweenItems } = feedView;
  // No item ends while a wall or a layout waits for its code, which an upgrade may have taken.
  const onWaiting = (place && !wall) || (layout && !zones) ? onBetweenItems : undefined;
  useLayoutEffect(() => {
    const timer = onWaiting && setInterval(onWaiting, UPDATE_MS);
    return () => clearInterval(timer);
  }, [onWaiting]);
  const content =
    layout && zones ? (
      <zones.LayoutDisplay view={props} layout={layout} />
    ) : (
      <Display view={feedView} empty={place ? wall && <wall.BrandCard /> : undefined} />
    );
  // Fetched ahead of the first call, but behind the feed.
  const calls = usePart(CALLS, role !== 'kiosk' && feedView.link.status !== 'loading');
  // Old televisions have no observer of sizes, and measure again only on this event.
  useLayoutEffect(() => void window.dispatchEvent(new Event('resize')), [rotation]);
  const whole = (
    <AboveStrip view={feedView} setup={setup} isHidden={mode.kind !== 'feed' || role === 'kiosk'}>
      {children ?? (mode.kind === 'feed' && content)}
    </AboveStrip>
  );

  return (
    <div className={styles.turned} data-rotation={rotation}>
      <Screen isKiosk={role === 'kiosk'}>
        <SoundContext value={playsSound ? reportSound : undefined}>
          {place ? wall && <wall.Panel place={place}>{whole}</wall.Panel> : whole}
        </SoundContext>
        {wall && <wall.Pattern {...props} />}
        {calls && <calls.Announcer {...props} />}
        {mode.kind === 'dark' && <h1 className="visually-hidden">{t('Closed')}</h1>}
        {mode.kind === 'takeover' && <Urgent message={mode.message} />}
        {isIdentifying && setup && <Identity name={setup.name} shopName={setup.shopName} />}
      </Screen>
    </div>
  );
}
