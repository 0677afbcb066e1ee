import { Ban, Volume2, VolumeOff } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useLocation } from 'react-router';
import { ShopsNotice } from '#client/common/connection-notice.tsx';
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
import styles from './counter.module.css';
import { LiveCounter } from './live-counter.tsx';
import { PauseButton } from './phone/pause.tsx';
import { PrintingButton } from './printing/printing-button.tsx';
import { usePrintSettings } from './printing/use-print-settings.ts';

export function CounterPage(): ReactElement {
  const { shops = [], error, chosen, choose } = useShops();
  const listed = chosen ?? shops[0];
  // A pause must reach every till.
  const shop = useTopic('shops').snapshot?.find(({ id }) => id === listed?.id) ?? listed;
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
          {shop?.phoneOrders && (
            <PauseButton shopId={shop.id} isPaused={shop.phoneOrders.isPaused} />
          )}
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
        <LiveCounter key={shop.id} shop={shop} printingSince={printing.since} onNews={chime.ring} />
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
