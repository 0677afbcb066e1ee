import { useEffect, type ReactElement } from 'react';
import { ConnectionNotice, ShopsNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useShops } from '#client/data/use-shops.ts';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { keepAwake } from '#client/ui/guards/wake-lock.ts';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import type { Shop } from '#shared/screens/shop.ts';
import { Desk } from './desk.tsx';
import { useRemembered } from './use-remembered.ts';

export function CallsPage(): ReactElement {
  const { shops = [], error, chosen, choose } = useShops();
  // Whoever comes back by the navigation must not call in another shop unawares.
  const [lastShopId, rememberShop] = useRemembered('shop');
  const shop = chosen ?? shops.find(({ id }) => id === lastShopId) ?? shops[0];
  useEffect(keepAwake, []);

  return (
    <OwnerPage title={t('Calls')}>
      <PageHeading eyebrow={shop?.name} title={t('Calls')}>
        {shops.length > 1 && (
          <SelectField
            label={t('Shop')}
            value={shop?.id}
            onChange={({ target }) => {
              rememberShop(target.value);
              choose(target.value);
            }}
          >
            <NamedOptions of={shops} />
          </SelectField>
        )}
      </PageHeading>
      {shop && <LiveDesk key={shop.id} shop={shop} />}
      {(!shop || error) && <ShopsNotice subject="the calls" error={error} />}
    </OwnerPage>
  );
}

function LiveDesk({ shop }: { shop: Shop }): ReactElement {
  const { connection, snapshot } = useTopic('call-queue', { shopId: shop.id });
  // The desk says itself that it is offline, in a place that moves no button.
  return snapshot && connection !== 'signed-out' ? (
    <Desk live={snapshot} timeZone={shop.timeZone} isOffline={connection === 'offline'} />
  ) : (
    <ConnectionNotice subject="the calls" connection={connection} isLoaded={false} />
  );
}
