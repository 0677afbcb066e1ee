import { PackageOpen } from 'lucide-react';
import { memo, useDeferredValue, useId, useState, type ReactElement } from 'react';
import { ConnectionNotice, ShopsNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useShops } from '#client/data/use-shops.ts';
import { useLanguageChanges } from '#client/ui/language/spoken.tsx';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import { cannotBeMet } from '#shared/orders/on-sale.ts';
import { setsOf } from '#shared/orders/unit-price.ts';
import { UnmetNotice } from '../choices/unmet-notice.tsx';
import { menuChoiceEdit } from '../choices/edits.ts';
import { menuSoldOutEdit } from '../edits.ts';
import { Filters, NoMatches } from '../filters.tsx';
import { sectionsOf, setsMatching } from '../listing.ts';
import { useEdits, type Save } from '../use-edits.ts';
import styles from './sold-out.module.css';

export function SoldOutPage(): ReactElement {
  const { shops = [], error, chosen, choose } = useShops();
  const [search, setSearch] = useState('');
  const shop = chosen ?? shops[0];

  return (
    <OwnerPage title={t('page|Sold out')}>
      <PageHeading eyebrow={shop?.name} title={t('page|Sold out')} />
      {shop ? (
        <>
          <Filters {...{ search, shops }} shopId={shop.id} onSearch={setSearch} onShop={choose} />
          <SoldOutList shopId={shop.id} search={search} />
        </>
      ) : (
        <ShopsNotice subject="your products" error={error} />
      )}
    </OwnerPage>
  );
}

function SoldOutList({ shopId, search }: { shopId: string; search: string }): ReactElement {
  const { connection, snapshot } = useTopic('menu', { shopId });
  const { shown: menu, save } = useEdits({ connection, snapshot });
  const settledSearch = useDeferredValue(search);
  const notice = (
    <ConnectionNotice subject="your products" connection={connection} isLoaded={Boolean(menu)} />
  );
  if (!menu) return notice;

  const sections = sectionsOf(menu, settledSearch);
  const sets = setsMatching(menu.optionSets ?? [], settledSearch);
  const { length: choicesOut } = (menu.optionSets ?? []).flatMap(({ choices }) =>
    choices.filter(({ soldOut }) => soldOut),
  );
  const unmet = menu.optionSets?.filter(cannotBeMet);
  const { length: count } = menu.products.filter(({ soldOut }) => soldOut);
  return (
    <>
      {notice}
      {menu.products.length === 0 ? (
        <EmptyState icon={PackageOpen} title={t('No products yet')}>
          {t('They appear here as soon as they are in the catalogue.')}
        </EmptyState>
      ) : (
        <>
          <output className="note">
            {t('{count} of {total} sold out. Tap a product to change it.', {
              count,
              total: menu.products.length,
            })}
            {/* Always there, so that a first mark does not push the buttons down. */}
            {menu.optionSets && (
              <span className={styles.choices}>
                {t('Choices sold out: {count}', { count: choicesOut })}
              </span>
            )}
          </output>
          {sections.length + sets.length === 0 && <NoMatches />}
        </>
      )}
      {sections.map(({ group, products }) => (
        <section key={group} className={styles.group}>
          <h2>
            <bdi>{group}</bdi>
          </h2>
          {products.map((product) => (
            <SoldOutButton
              key={product.id}
              item={product}
              lacksChoice={setsOf(product, unmet).length > 0}
              {...{ shopId, save }}
            />
          ))}
        </section>
      ))}
      {sets.map((set) => (
        <section key={set.id} className={styles.group}>
          <h2>{t('Choices: {set}', { set: set.name })}</h2>
          {set.choices.map((choice) => (
            <SoldOutButton key={choice.id} item={choice} setName={set.name} {...{ shopId, save }} />
          ))}
          <UnmetNotice min={set.min} left={set.choices.filter(({ soldOut }) => !soldOut).length} />
        </section>
      ))}
    </>
  );
}

interface SoldOutButtonProps {
  item: Pick<Product, 'id' | 'name' | 'soldOut'>;
  /** Only a choice has one. */
  setName?: string;
  /** It cannot be ordered, whatever its own mark says. */
  lacksChoice?: boolean;
  shopId: string;
  save: Save<Menu>;
}

const SoldOutButton = memo(function SoldOutButton(props: SoldOutButtonProps): ReactElement {
  useLanguageChanges();
  const { item, setName, lacksChoice, shopId, save } = props;
  const { id, name, soldOut } = item;
  const standingId = useId();
  const standing = t(lacksChoice ? 'No choice left' : 'Available');
  const edit = setName ? menuChoiceEdit : menuSoldOutEdit;
  return (
    <button
      type="button"
      className={styles.product}
      aria-label={
        setName
          ? t('{name} ({set}) sold out', { name, set: setName })
          : t('{name} sold out', { name })
      }
      aria-describedby={lacksChoice ? standingId : undefined}
      aria-pressed={soldOut}
      onClick={() => save(name, edit(id, !soldOut, shopId))}
    >
      <bdi>{name}</bdi>
      <span id={standingId} aria-hidden data-tone={lacksChoice ? 'warning' : 'success'}>
        {soldOut ? t('Sold out') : standing}
      </span>
    </button>
  );
});
