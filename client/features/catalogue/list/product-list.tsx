import { ArrowUpDown, Clock, ListOrdered, Pencil, Plus } from 'lucide-react';
import { memo, useDeferredValue, useState, type ReactElement } from 'react';
import { ShopsNotice } from '#client/common/connection-notice.tsx';
import { useSecondLanguages } from '#client/data/second-languages.ts';
import type { useShops } from '#client/data/use-shops.ts';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { useLanguageChanges } from '#client/ui/language/spoken.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { ruleInWords } from '#shared/schedule/describe.ts';
import type { Schedule } from '#shared/schedule/schedule.ts';
import { setNamesOf } from '../choices/wording.ts';
import type { Save } from '../use-edits.ts';
import { Filters, NoMatches } from '../filters.tsx';
import { sectionsOf } from '../listing.ts';
import type { Begin } from '../task.ts';
import styles from './product-list.module.css';
import { ProductRow } from './product-row.tsx';

interface ProductListProps {
  catalogue: Catalogue;
  shopChoice: ReturnType<typeof useShops>;
  save: Save<Catalogue>;
  /** Absent for someone who may change only their shops' prices and marks. */
  begin?: Begin;
}

export function ProductList(props: ProductListProps): ReactElement {
  const { catalogue, shopChoice, save, begin } = props;
  const { shops, error, chosen, choose } = shopChoice;
  const [search, setSearch] = useState('');
  const sections = sectionsOf(catalogue, useDeferredValue(search));
  if (!shops) return <ShopsNotice subject="your products" error={error} />;

  const { currency, products } = catalogue;
  const shopId = chosen?.id;
  // The last shop left may still differ from the catalogue, and that must stay within reach.
  const hasOwnTerms = products.some(({ overrides }) =>
    overrides.some(({ priceCents, isLeftOut }) => priceCents !== undefined || isLeftOut),
  );
  const hasChoice = shops.length > 1 || hasOwnTerms || chosen;
  const withAll = hasChoice ? [{ id: '', name: t('All shops') }, ...shops] : [];

  return (
    <>
      <Filters
        search={search}
        onSearch={setSearch}
        shops={begin ? withAll : shops}
        shopId={shopId ?? ''}
        onShop={choose}
      />
      {chosen && (
        <p className="note">
          {rich('Prices and sold-out marks here are for <b>{shop}</b> alone.', {
            shop: chosen.name,
            b: (text) => <bdi>{text}</bdi>,
          })}{' '}
          {t('The eye leaves a product out of this shop.')}
        </p>
      )}
      {sections.length === 0 && <NoMatches />}
      {/* One flat list, so that a row keeps what is being typed in it when its group changes. */}
      <div className={styles.list}>
        {sections.flatMap(({ group, products: found }) => [
          <GroupHeading
            key={`group ${group}`}
            hours={catalogue.groupHours?.[found[0]?.groupId ?? '']}
            {...{ group, begin }}
          />,
          ...found.map((product) => (
            <ProductRow
              key={product.id}
              setNames={setNamesOf(product, catalogue)}
              {...{ product, currency, shops, shopId, save, begin }}
            />
          )),
        ])}
      </div>
    </>
  );
}

const GroupHeading = memo(function GroupHeading(props: {
  group: string;
  hours?: Schedule;
  begin?: Begin;
}): ReactElement {
  useLanguageChanges();
  const { group, hours, begin } = props;
  const isTranslated = useSecondLanguages().length > 0;
  const heading = (
    <div className={styles.heading}>
      <h2>
        <bdi>{group}</bdi>
      </h2>
      {hours && (
        <p className="hint">
          <Clock />
          {ruleInWords(t, hours)}
        </p>
      )}
    </div>
  );
  if (!begin) return <div className={styles.group}>{heading}</div>;

  const actions = [
    {
      label: isTranslated ? t('Rename or translate') : t('Rename'),
      icon: Pencil,
      run: () => begin({ kind: 'rename-group', group }),
    },
    { label: t('Set hours'), icon: Clock, run: () => begin({ kind: 'group-hours', group }) },
    {
      label: t('Arrange products'),
      icon: ArrowUpDown,
      run: () => begin({ kind: 'order-products', group }),
    },
    { label: t('Arrange groups'), icon: ListOrdered, run: () => begin({ kind: 'order-groups' }) },
  ];
  return (
    <div className={styles.group}>
      {heading}
      <IconButton
        icon={Plus}
        label={t('Add to {group}', { group })}
        onClick={() => begin({ kind: 'add-product', group })}
      />
      <MoreActions label={t('More for {name}', { name: group })} actions={actions} />
    </div>
  );
});
