import { Activity, useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { ErrorBoundary } from '#client/stage/error-boundary.tsx';
import { Notice } from '../notice.tsx';
import { PairedScreen } from '../paired/paired-screen.tsx';
import type { PairedView } from '../paired/paired-session.ts';
import { useTopic } from '../roles/use-topic.ts';
import { Idle } from './idle.tsx';
import styles from './kiosk-screen.module.css';
import { Ordering } from './ordering.tsx';
import type { ReloadGate } from './reload-gate.ts';

/** How long an order outlasts a takeover or closing time. After that, its customer has gone. */
const INTERRUPTION_MS = 90_000;

export function KioskScreen({ view, gate }: { view: PairedView; gate: ReloadGate }): ReactElement {
  const { feedView, setup, mode, token, reportInstead } = view;
  const menu = useTopic(view, 'menu');
  const [isOrdering, setOrdering] = useState(false);
  const isInterrupted = mode.kind !== 'feed';
  const name = feedView.link.status === 'playing' ? feedView.link.feed.businessName : '';
  const turn = { '--rotation': `${setup?.rotation ?? 0}deg` } as CSSProperties;

  useEffect(() => (isOrdering ? gate.hold() : undefined), [isOrdering, gate]);
  useEffect(() => reportInstead(isOrdering ? 'ordering' : 'welcome'), [isOrdering, reportInstead]);
  useEffect(() => {
    if (!isInterrupted) return undefined;
    const timer = setTimeout(() => setOrdering(false), INTERRUPTION_MS);
    return () => clearTimeout(timer);
  }, [isInterrupted]);

  const end = (): void => setOrdering(false);

  return (
    <PairedScreen {...view}>
      <div className={styles.face} style={turn}>
        {!isOrdering && !isInterrupted && (
          <Idle name={name} feedView={feedView} menu={menu} onTouch={() => setOrdering(true)} />
        )}
        {isOrdering && menu.value && (
          <Activity mode={isInterrupted ? 'hidden' : 'visible'}>
            <ErrorBoundary fallback={<Notice heading="Back in a moment" />} onError={end}>
              <Ordering
                name={name}
                token={token}
                menu={menu.value}
                isOffline={!menu.isCurrent}
                onDeserted={end}
                onRefused={menu.askAgain}
              />
            </ErrorBoundary>
          </Activity>
        )}
      </div>
    </PairedScreen>
  );
}
