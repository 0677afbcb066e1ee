import { ArrowUpDown, ListOrdered, Pencil, Plus } from 'lucide-react';
import { memo, useDeferredValue, useState, type ReactElement } from 'react';
import { ShopsNotice } from '#client/common/connection-notice.tsx';
import type { useShops } from '#client/data/use-shops.ts';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { Save } from '../use-edits.ts';
import { Filters, NoMatches } from '../filters.tsx';
import { sectionsOf } from '../listing.ts';
import type { Begin } from '../task.ts';
import styles from './product-list.module.css';
import { ProductRow } from './product-row.tsx';

const ALL_SHOPS = { id: '', name: 'All shops' };

interface ProductListProps {
  catalogue: Catalogue;
  shopChoice: ReturnType<typeof useShops>;
  save: Save<Catalogue>;
  begin: Begin;
}

export function ProductList(props: ProductListProps): ReactElement {
  const { catalogue, shopChoice, save, begin } = props;
  const { shops, error, chosen, choose } = shopChoice;
  const [search, setSearch] = useState('');
  const sections = sectionsOf(catalogue, useDeferredValue(search));
  if (!shops) return <ShopsNotice subject="your products" error={error} />;

  const { currency, products } = catalogue;
  const shopId = chosen?.id;
  // The last shop left may still have prices of its own, and they must stay within reach.
  const hasOwnPrices = products.some(({ overrides }) =>
    overrides.some(({ priceCents }) => priceCents !== undefined),
  );
  const hasChoice = shops.length > 1 || hasOwnPrices || chosen;

  return (
    <>
      <Filters
        search={search}
        onSearch={setSearch}
        shops={hasChoice ? [ALL_SHOPS, ...shops] : []}
        shopId={shopId ?? ALL_SHOPS.id}
        onShop={choose}
      />
      {chosen && (
        <p className="note">
          Prices and sold-out marks here are for <bdi>{chosen.name}</bdi> alone.
        </p>
      )}
      {sections.length === 0 && <NoMatches />}
      {/* One flat list, so that a row keeps what is being typed in it when its group changes. */}
      <div className={styles.list}>
        {sections.flatMap(({ group, products: found }) => [
          <GroupHeading key={`group ${group}`} group={group} begin={begin} />,
          ...found.map((product) => (
            <ProductRow key={product.id} {...{ product, currency, shops, shopId, save, begin }} />
          )),
        ])}
      </div>
    </>
  );
}

const GroupHeading = memo(function GroupHeading(props: {
  group: string;
  begin: Begin;
}): ReactElement {
  const { group, begin } = props;
  const actions = [
    { label: 'Rename', icon: Pencil, run: () => begin({ kind: 'rename-group', group }) },
    {
      label: 'Arrange items',
      icon: ArrowUpDown,
      run: () => begin({ kind: 'order-products', group }),
    },
    { label: 'Arrange groups', icon: ListOrdered, run: () => begin({ kind: 'order-groups' }) },
  ];
  return (
    <div className={styles.group}>
      <h2>
        <bdi>{group}</bdi>
      </h2>
      <IconButton
        icon={Plus}
        label={`Add to ${group}`}
        onClick={() => begin({ kind: 'add-product', group })}
      />
      <MoreActions label={`More for ${group}`} actions={actions} />
    </div>
  );
});
