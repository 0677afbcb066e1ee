import { useState, type ReactElement } from 'react';
import { useShops } from '#client/data/use-shops.ts';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Filters, ShopsNotice } from '../filters.tsx';
import { SoldOutList } from './sold-out-list.tsx';

export function SoldOutPage(): ReactElement {
  const { shops = [], error, chosen, choose } = useShops();
  const [search, setSearch] = useState('');
  const shop = chosen ?? shops[0];

  return (
    <OwnerPage title="Sold out">
      <PageHeading eyebrow={shop?.name} title="Sold out" />
      {shop ? (
        <>
          <Filters {...{ search, shops }} shopId={shop.id} onSearch={setSearch} onShop={choose} />
          <SoldOutList shopId={shop.id} search={search} />
        </>
      ) : (
        <ShopsNotice error={error} />
      )}
    </OwnerPage>
  );
}
