import {
  Activity,
  useCallback,
  useEffect,
  useState,
  type CSSProperties,
  type ReactElement,
} from 'react';
import type { PathOf } from '#client/data/http.ts';
import { LookContext, useLook } from '#client/drawing/look.ts';
import { ErrorBoundary } from '#client/stage/error-boundary.tsx';
import { useIsClosed, useOnSale } from '#client/ordering/use-clocked.ts';
import { suggestionsFor } from '#shared/orders/bought-together.ts';
import { withoutNotice } from '#shared/orders/notice.ts';
import { Notice } from '../../notice.tsx';
import { PairedScreen } from '../../paired/paired-screen.tsx';
import type { PairedView } from '../../paired/paired-session.ts';
import { useTopic } from '../use-topic.ts';
import { Idle } from './idle.tsx';
import styles from './kiosk-screen.module.css';
import { KioskTicket } from './kiosk-ticket.tsx';
import { LanguageSwitch } from './language-switch.tsx';
import { Ordering } from './ordering.tsx';
import type { ReloadGate } from './reload-gate.ts';
import { useCustomerLanguage } from './use-customer-language.ts';

/** How long an order outlasts a takeover. After that, its customer has gone. */
const INTERRUPTION_MS = 90_000;

export function KioskScreen({ view, gate }: { view: PairedView; gate: ReloadGate }): ReactElement {
  const { feedView, setup, mode, token, reportInstead } = view;
  const shopLook = useLook();
  const menu = useTopic(view, 'menu');
  const together = useTopic(view, 'bought-together').value ?? {};
  const [isOrdering, setOrdering] = useState(false);
  const { look, reset, ...choice } = useCustomerLanguage(isOrdering);
  const { t } = look;
  const languageSwitch = choice.offered.length > 1 && <LanguageSwitch {...choice} />;
  const isClosed = useIsClosed(setup?.hours, feedView.clock);
  const onSale = useOnSale(menu.value, feedView.clock, withoutNotice);
  // A kiosk that goes dark at closing time first lets its customer read why, or note their number.
  const isInterrupted = mode.kind === 'takeover';
  const name = feedView.link.status === 'playing' ? feedView.link.feed.businessName : '';
  const turn = { '--rotation': `${setup?.rotation ?? 0}deg` } as CSSProperties;

  const end = useCallback(() => {
    setOrdering(false);
    reset();
  }, [reset]);

  useEffect(() => (isOrdering ? gate.hold() : undefined), [isOrdering, gate]);
  useEffect(() => reportInstead(isOrdering ? 'ordering' : 'welcome'), [isOrdering, reportInstead]);
  useEffect(() => {
    if (!isInterrupted) return undefined;
    const timer = setTimeout(end, INTERRUPTION_MS);
    return () => clearTimeout(timer);
  }, [isInterrupted, end]);

  return (
    <PairedScreen {...view}>
      <div className={styles.face} style={turn}>
        <LookContext value={look}>
          {!isOrdering && mode.kind === 'feed' && (
            <Idle
              name={name}
              feedView={feedView}
              menu={{ ...menu, value: onSale }}
              isClosed={isClosed}
              shopLook={shopLook}
              languageSwitch={languageSwitch}
              onTouch={() => setOrdering(true)}
            />
          )}
          {isOrdering && onSale && (
            <Activity mode={isInterrupted ? 'hidden' : 'visible'}>
              <ErrorBoundary fallback={<Notice heading={t('Back in a moment')} />} onError={end}>
                <Ordering
                  name={name}
                  api={{
                    url: '/api/orders' satisfies PathOf<'POST'>,
                    token,
                    now: feedView.clock.now,
                  }}
                  menu={onSale}
                  boughtWith={(ids) => suggestionsFor(ids, together)}
                  isOffline={!menu.isCurrent}
                  isClosed={isClosed}
                  languageSwitch={languageSwitch}
                  ticket={(order) => <KioskTicket order={order} view={view} menu={menu.value} />}
                  onDeserted={end}
                  onNextCustomer={reset}
                  onRefused={menu.askAgain}
                />
              </ErrorBoundary>
            </Activity>
          )}
        </LookContext>
      </div>
    </PairedScreen>
  );
}
