import { Ban } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { useShops } from '#client/data/use-shops.ts';
import { canKeepAwake, keepAwake } from '#client/ui/guards/wake-lock.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { ToastProvider } from '#client/ui/status/toast.tsx';
import { SOLD_OUT_PATH } from '#shared/protocol/pages.ts';
import styles from './counter.module.css';
import { LiveQueue } from './live-queue.tsx';
import { SoundButton } from './sound-button.tsx';
import { useChime } from './use-chime.ts';

export function CounterPage(): ReactElement {
  const { shops = [], error, chosen, choose } = useShops();
  const shop = chosen ?? shops[0];
  const { search } = useLocation();
  const chime = useChime();
  useEffect(keepAwake, []);

  return (
    <OwnerPage title="Counter">
      <ToastProvider>
        <PageHeading eyebrow={shop?.name} title="Counter">
          <div className={styles.tools}>
            {shops.length > 1 && (
              <div className={styles.picker}>
                <SelectField
                  label="Shop"
                  value={shop?.id}
                  onChange={({ target }) => choose(target.value)}
                >
                  {shops.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </SelectField>
              </div>
            )}
            <SoundButton {...chime} />
            <LinkButton icon={Ban} to={{ pathname: SOLD_OUT_PATH, search }}>
              Sold out
            </LinkButton>
          </div>
        </PageHeading>
        {!canKeepAwake() && (
          <p className={styles.sleep}>
            This page cannot keep the screen on{!isSecureContext && ' without https'}. Turn off this
            device’s sleep (Auto-Lock on an iPad), or you may miss orders.
          </p>
        )}
        {shop && <LiveQueue key={shop.id} shop={shop} onArrival={chime.ring} />}
        {!shop && !error && <Spinner label="Loading the orders…" />}
        {error && (
          <Message tone="error">
            {error}{' '}
            <Link to={{ search }} reloadDocument>
              Reload
            </Link>
          </Message>
        )}
      </ToastProvider>
    </OwnerPage>
  );
}
