import { ArrowLeft, X } from 'lucide-react';
import { useId, useMemo, useRef, useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { ActionBar } from '../action-bar.tsx';
import { ProductGrid } from '../products/product-grid.tsx';
import { usePauseOnChange } from '../use-pause-on-change.ts';
import type { BrowseProps } from './browse.ts';
import { GroupTabs } from './group-tabs.tsx';
import { Panel } from './panel.tsx';
import { SearchField, SHORT_MENU } from './search-field.tsx';
import { searchIn } from './search.ts';
import styles from './tabs.module.css';

/** One letter finds most of a menu, and drawing all of that would hold up the next letter. */
const MAX_RESULTS = 40;

/** A tab for each section, with the checkout always one touch away. */
export function Tabs(props: BrowseProps): ReactElement {
  const { place, review, bar } = props;
  const { t } = useLook();
  const back = (
    <Button
      icon={ArrowLeft}
      disabled={bar.busy}
      data-single-press
      onClick={() => place.goTo(place.section?.group)}
    >
      {t('Back')}
    </Button>
  );

  return (
    <>
      {place.isReviewing ? (
        <Panel title={t('Review and checkout')} page="review" takesFocus locked={bar.busy}>
          {review}
        </Panel>
      ) : (
        <Products {...props} />
      )}
      <ActionBar
        {...bar}
        back={place.isReviewing && back}
        onward={place.isReviewing ? undefined : { label: t('Checkout'), go: place.review }}
      />
    </>
  );
}

function Products({ sections, place, cart }: BrowseProps): ReactElement {
  const { t } = useLook();
  const { section } = place;
  const { products, tax } = cart.onSale;
  const panelId = useId();
  const [query, setQuery] = useState('');
  const isSearching = query.trim() !== '';
  const search = useMemo(
    () => (isSearching ? searchIn(products, sections) : undefined),
    [isSearching, products, sections],
  );
  const found = search?.(query);
  const shown =
    found?.slice(0, MAX_RESULTS) ?? products.filter(({ group }) => group === section?.group);
  const title = found ? t('Search results') : (section?.label ?? t('cart|Menu'));
  const hasTabs = sections.length > 1;

  // When a group's hours end, another takes the panel unasked.
  const body = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState(section?.group);
  usePauseOnChange(body, chosen === section?.group ? undefined : section?.group);

  function choose(group: string): void {
    setQuery('');
    setChosen(group);
    place.goTo(group);
  }

  const field = (
    <div className={styles.search}>
      <SearchField value={query} onChange={setQuery} />
      {query && <IconButton icon={X} label={t('Clear search')} onClick={() => setQuery('')} />}
    </div>
  );

  return (
    <>
      {hasTabs && (
        <GroupTabs
          tabs={sections}
          current={found ? undefined : section?.group}
          panelId={panelId}
          onChoose={choose}
        />
      )}
      <Panel
        title={title}
        aside={(products.length > SHORT_MENU || query) && field}
        page={found ? `?${query}` : `/${section?.group}`}
        takesFocus={false}
        body={{
          ref: body,
          id: panelId,
          role: hasTabs ? 'tabpanel' : 'region',
          'aria-label': title,
          tabIndex: 0,
        }}
      >
        {tax?.isAdded && <p className="note">{t('Tax is added to these prices.')}</p>}
        {found?.length !== 0 && <ProductGrid {...cart} products={shown} isCompact={isSearching} />}
        {found?.length === 0 && (
          <output className={styles.remark}>
            {t('Nothing matches “{query}”. Try another word, or ask at the counter.', { query })}
          </output>
        )}
        {found && found.length > MAX_RESULTS && (
          <p className={styles.remark}>{t('There are more. Keep typing to find yours.')}</p>
        )}
      </Panel>
    </>
  );
}
