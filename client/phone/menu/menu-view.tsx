import { clsx } from 'clsx';
import { SearchX, UtensilsCrossed } from 'lucide-react';
import { useDeferredValue, useMemo, useRef, useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { SearchField, SHORT_MENU } from '#client/ordering/browse/search-field.tsx';
import { searchIn } from '#client/ordering/browse/search.ts';
import { sectionsOf } from '#client/ordering/browse/sections.ts';
import type { CartProps } from '#client/ordering/shop.ts';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { productsOf } from '#shared/catalogue/offer-words.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import type { ShopFront } from '#shared/phone-orders/replies.ts';
import { CartBar } from '../cart/cart-bar.tsx';
import { ShopNotice } from '../frame/shop-notice.tsx';
import { OpenOrders } from '../status/open-orders.tsx';
import { useNow } from '../use-now.ts';
import { AdvertNotice } from './advert-notice.tsx';
import { GroupBar } from './group-bar.tsx';
import { hoursOutside, isBeyondReach, Marks } from './marks.tsx';
import styles from './menu-view.module.css';
import { ProductItem } from './product-item.tsx';
import type { Advert } from './use-advert.ts';

/** Enough to fill the screen. The rest are drawn once these can be touched. */
const FIRST_PRODUCTS = 12;
/** Past this, opening a dialog is slow unless the browser skips the rows that are out of view. */
const HUGE_MENU = 300;

interface MenuViewProps {
  shop: ShopFront;
  /** Whole, whatever the time. */
  menu: Menu;
  cart: CartProps;
  advert: Advert;
  pickupAt?: string;
}

export function MenuView({ shop, menu, cart, advert, pickupAt }: MenuViewProps): ReactElement {
  const { t } = useLook();
  const now = useNow();
  const field = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed.trim());
  const isWhole = useDeferredValue(true, false);
  const { products } = cart.onSale;

  const sections = useMemo(() => sectionsOf(menu, t.language), [menu, t.language]);
  const isSearching = query !== '';
  const search = useMemo(
    () => (isSearching ? searchIn(products, sections) : undefined),
    [isSearching, products, sections],
  );
  const found = useMemo(() => search?.(query), [search, query]);
  const closed = useMemo(
    () =>
      new Map(Object.keys(menu.groupHours ?? {}).map((id) => [id, hoursOutside(menu, id, now)])),
    [menu, now],
  );
  const drawn = isWhole ? products : products.slice(0, FIRST_PRODUCTS);
  const offer = menu.offers?.find(({ id }) => id === advert.offerId);
  const hasSearch = products.length > SHORT_MENU || typed !== '';

  const list = (listed: readonly Product[], namesHours: boolean): ReactElement => (
    <ul className={clsx(styles.products, products.length > HUGE_MENU && styles.skipped)}>
      {listed.map((product) => (
        <ProductItem
          key={product.id}
          {...cart}
          product={product}
          hours={namesHours ? closed.get(product.groupId) : undefined}
          isBeyondReach={isBeyondReach(product, shop)}
        />
      ))}
    </ul>
  );

  const groups = (): ReactElement[] =>
    sections.flatMap(({ group, label }) => {
      const own = drawn.filter((product) => product.group === group);
      if (!own[0]) return [];
      return (
        <section key={group} className={styles.group} tabIndex={-1} data-group>
          <div>
            <h2 dir="auto">{label}</h2>
            <Marks hours={closed.get(own[0].groupId)} />
          </div>
          {list(own, false)}
        </section>
      );
    });

  return (
    <>
      <div className={styles.menu} data-wide>
        <div className={styles.top}>
          <OpenOrders />
          <ShopNotice shop={shop} pickupAt={pickupAt} />
          <AdvertNotice advert={advert} shop={shop} menu={menu} onSale={cart.onSale} />
          {hasSearch && (
            <div ref={field}>
              <SearchField value={typed} onChange={setTyped} />
            </div>
          )}
          {menu.tax?.isAdded && <p className="note">{t('Tax is added to these prices.')}</p>}
        </div>
        {found && found.length > 0 && (
          <section className={styles.group}>
            <h2>{t('Search results')}</h2>
            {list(found, true)}
          </section>
        )}
        {found?.length === 0 && (
          <EmptyState icon={SearchX} title={t('Nothing found')}>
            {t('Nothing matches “{query}”. Try another word, or ask at the counter.', { query })}
          </EmptyState>
        )}
        {!found && offer && (
          <section className={styles.offer}>
            <h2 dir="auto">{offer.name ?? t('On offer')}</h2>
            {list(productsOf(offer, [...products]), true)}
          </section>
        )}
        {!found && sections.length > 1 && (
          <GroupBar
            sections={sections}
            onSearch={hasSearch ? () => field.current?.querySelector('input')?.focus() : undefined}
          />
        )}
        {!found && groups()}
        {products.length === 0 && (
          <EmptyState icon={UtensilsCrossed} title={t('Nothing is on sale here at the moment.')}>
            {t('Please look again later.')}
          </EmptyState>
        )}
      </div>
      <CartBar lines={cart.lines} priced={cart.priced} />
    </>
  );
}
