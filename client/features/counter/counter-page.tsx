import { Ban, Volume2, VolumeOff } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useLocation } from 'react-router';
import { ConnectionNotice, ShopsNotice } from '#client/common/connection-notice.tsx';
import { MessageLink } from '#client/common/navigation/message-link.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useShops } from '#client/data/use-shops.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { canKeepAwake, keepAwake } from '#client/ui/guards/wake-lock.ts';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { useChime, type Chime } from '#client/ui/status/use-chime.ts';
import { SOLD_OUT_PATH } from '#shared/protocol/pages.ts';
import type { PrintingSince } from '#shared/orders/tickets.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { hasArrival } from './arrival.ts';
import styles from './counter.module.css';
import { PrintingButton } from './printing/printing-button.tsx';
import { usePrintSettings } from './printing/use-print-settings.ts';
import { Queue } from './queue.tsx';

export function CounterPage(): ReactElement {
  const { shops = [], error, chosen, choose } = useShops();
  const shop = chosen ?? shops[0];
  const { search } = useLocation();
  const chime = useChime();
  const printing = usePrintSettings(shop?.id ?? '');
  useEffect(keepAwake, []);

  return (
    <OwnerPage title={t('Counter')}>
      <PageHeading eyebrow={shop?.name} title={t('Counter')}>
        <div className={styles.tools}>
          {shops.length > 1 && (
            <div className={styles.picker}>
              <SelectField
                label={t('Shop')}
                value={shop?.id}
                onChange={({ target }) => choose(target.value)}
              >
                <NamedOptions of={shops} />
              </SelectField>
            </div>
          )}
          <SoundButton {...chime} />
          {shop && <PrintingButton shop={shop} {...printing} />}
          <LinkButton icon={Ban} to={{ pathname: SOLD_OUT_PATH, search }}>
            {t('page|Sold out')}
          </LinkButton>
          <MessageLink shopId={shop?.id} />
        </div>
      </PageHeading>
      {!canKeepAwake() && (
        <p className="note">
          {t(
            isSecureContext
              ? 'This page cannot keep the screen on. Turn off this device’s sleep (Auto-Lock on an iPad), or you may miss orders.'
              : 'This page cannot keep the screen on without https. Turn off this device’s sleep (Auto-Lock on an iPad), or you may miss orders.',
          )}
        </p>
      )}
      {shop && (
        <LiveQueue
          key={shop.id}
          shop={shop}
          printingSince={printing.since}
          onArrival={chime.ring}
        />
      )}
      {(!shop || error) && <ShopsNotice subject="the orders" error={error} />}
    </OwnerPage>
  );
}

function SoundButton({ isAudible, demonstrate }: Chime): ReactElement {
  return (
    <Button
      icon={isAudible ? Volume2 : VolumeOff}
      className={styles.sound}
      data-silent={!isAudible || undefined}
      onClick={demonstrate}
    >
      {t(isAudible ? 'Sound is on. Test it' : 'Sound is off. Turn it on')}
    </Button>
  );
}

interface LiveQueueProps {
  shop: Shop;
  printingSince: PrintingSince;
  onArrival: () => void;
}

function LiveQueue({ shop, printingSince, onArrival }: LiveQueueProps): ReactElement {
  const { connection, snapshot } = useTopic('orders', { shopId: shop.id });

  const last = useRef(snapshot);
  useEffect(() => {
    if (last.current && snapshot && hasArrival(last.current, snapshot)) onArrival();
    last.current = snapshot;
  }, [snapshot, onArrival]);

  return (
    <>
      <ConnectionNotice subject="the orders" connection={connection} isLoaded={Boolean(snapshot)} />
      {snapshot && connection !== 'signed-out' && (
        <Queue
          queue={snapshot}
          shop={shop}
          printingSince={printingSince}
          isOnline={connection === 'online'}
        />
      )}
    </>
  );
}
