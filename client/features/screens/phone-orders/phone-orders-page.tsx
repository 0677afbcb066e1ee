import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useIsLimited } from '#client/data/session/session.ts';
import { useApi } from '#client/data/use-api.ts';
import { DiscardDialog } from '#client/ui/dialogs/confirm-dialog.tsx';
import { NamedSelect } from '#client/ui/fields/named-select.tsx';
import { useHasUnsentChanges } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { AddressCard } from './address-card.tsx';
import { ClosedDates } from './closed-dates.tsx';
import { HoursNotice, PauseNotice, ProductsNotice, ReachNotice } from './notices.tsx';
import { TurnOff, TurnOn } from './on-and-off.tsx';
import styles from './phone-orders.module.css';
import { PickupTimes } from './pickup-times.tsx';
import { PosterCard } from './poster-card.tsx';

export function PhoneOrdersPage(): ReactElement {
  const { connection, snapshot: shops } = useTopic('shops');
  const [query, setQuery] = useSearchParams();
  const shopId = query.get('shop');
  // A shop that has gone must not give way to another, which would then be changed unawares.
  const shop = shopId ? shops?.find(({ id }) => id === shopId) : shops?.[0];

  return (
    <OwnerPage title={t('Phone orders')}>
      <PageHeading eyebrow={shop?.name} title={t('Phone orders')}>
        {shops && (shops.length > 1 || !shop) && (
          <ShopSelect
            shops={shop ? shops : [{ id: '', name: '' }, ...shops]}
            shopId={shop?.id ?? ''}
            onChoose={(id) => setQuery({ shop: id }, { replace: true })}
          />
        )}
      </PageHeading>
      <ConnectionNotice subject="your shops" connection={connection} isLoaded={Boolean(shops)} />
      {shops && !shop && <Message tone="error">{t(refusalMessage('shop-not-found'))}</Message>}
      {shop && <Setup key={shop.id} shop={shop} isOnline={connection === 'online'} />}
    </OwnerPage>
  );
}

interface ShopSelectProps {
  shops: Pick<Shop, 'id' | 'name'>[];
  shopId: string;
  onChoose: (shopId: string) => void;
}

/** Asks about unsaved changes itself, since the leave guard watches only the path. */
function ShopSelect({ shops, shopId, onChoose }: ShopSelectProps): ReactElement {
  const hasUnsentChanges = useHasUnsentChanges();
  const [wantedId, setWantedId] = useState<string>();
  return (
    <>
      <NamedSelect
        label={t('Shop')}
        of={shops}
        value={shopId}
        onChoose={hasUnsentChanges ? setWantedId : onChoose}
      />
      {wantedId && (
        <DiscardDialog
          onConfirm={() => {
            setWantedId(undefined);
            onChoose(wantedId);
          }}
          onCancel={() => setWantedId(undefined)}
        />
      )}
    </>
  );
}

function Setup({ shop, isOnline }: { shop: Shop; isOnline: boolean }): ReactElement {
  const mayChange = !useIsLimited();
  // The address is put right by starting the server again, which breaks the connection.
  const { data: address, error } = useApi('GET /api/ordering-address', { enabled: isOnline });
  const { phoneOrders, orderingUrl } = shop;
  const posterUrl = orderingUrl ?? (address && address.origin + orderingPath(shop.id));

  return (
    <>
      {phoneOrders?.isPaused && <PauseNotice shop={shop} />}
      {address && <ReachNotice {...address} />}
      {error && isOnline && <Message tone="error">{error}</Message>}
      <ProductsNotice shop={shop} />
      {phoneOrders && <HoursNotice shop={shop} />}
      <div className={styles.columns}>
        <div className={styles.settings}>
          {phoneOrders && orderingUrl ? (
            <>
              <AddressCard url={orderingUrl} isPaused={phoneOrders.isPaused} />
              <PickupTimes shop={shop} saved={phoneOrders} mayChange={mayChange} />
              <ClosedDates shop={shop} dates={phoneOrders.closedDates} mayChange={mayChange} />
            </>
          ) : (
            <TurnOn shop={shop} mayChange={mayChange} />
          )}
        </div>
        {posterUrl && <PosterCard shop={shop} url={posterUrl} />}
        {phoneOrders && mayChange && <TurnOff shop={shop} />}
      </div>
    </>
  );
}
