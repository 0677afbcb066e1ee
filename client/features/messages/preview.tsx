import { useMemo, useState, type ReactElement } from 'react';
import { ShopLook } from '#client/common/shop-look.tsx';
import { createDeviceClock } from '#client/stage/playback/clock.ts';
import { WithStrip } from '#client/stage/strip/strip.tsx';
import { t } from '#client/ui/language/t.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import styles from './messages.module.css';

/** The foot of a full-HD screen, with the real strip, which starts afresh at each keystroke. */
export function Preview({ text, shopId }: { text: string; shopId?: string }): ReactElement {
  const [clock] = useState(createDeviceClock);
  const messages = useMemo(() => {
    const inMs = (ms: number): string => new Date(clock.now() + ms).toISOString();
    const startedAt = inMs(0);
    return [{ id: '', text, startedAt, shownFrom: startedAt, expiresAt: inMs(DAY_MS) }];
  }, [clock, text]);

  return (
    <div className={styles.preview} aria-hidden>
      <div>
        <ShopLook shopId={shopId}>
          <WithStrip messages={messages} clock={clock} timeZone="UTC">
            <p className={styles.content}>{t('Your content plays on here')}</p>
          </WithStrip>
        </ShopLook>
      </div>
    </div>
  );
}
