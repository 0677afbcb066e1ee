import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { isInTrouble, type Survey } from '#client/data/fleet/fleet-survey.ts';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import type { Begin } from '../task.ts';
import styles from './fleet-list.module.css';
import { FleetSummary } from './fleet-summary.tsx';
import { ShopSection } from './shop-section.tsx';
import { shownPage, type Filter } from './shown-page.ts';

/** Up to this many, looking is quicker than typing. */
const MOST_WITHOUT_SEARCH = 9;

interface FleetListProps {
  survey: Survey;
  begin: Begin;
}

export function FleetList({ survey, begin }: FleetListProps): ReactElement {
  const top = useRef<HTMLDivElement>(null);
  const [filter, setFilter] = useState<Filter>({ search: '', isTroubleOnly: false });
  const [wantedPage, setWantedPage] = useState(0);
  const { groups, page, pageCount } = shownPage(survey.shops, filter, wantedPage);
  const isLong = Math.max(survey.screens.length, survey.shops.length) > MOST_WITHOUT_SEARCH;

  function refine(changes: Partial<Filter>): void {
    setFilter({ ...filter, ...changes });
    setWantedPage(0);
  }

  function turnTo(next: number): void {
    setWantedPage(next);
    top.current?.scrollIntoView();
  }

  // Once the last trouble is over, there is nothing to narrow the list to.
  if (filter.isTroubleOnly && !survey.screens.some(isInTrouble)) refine({ isTroubleOnly: false });

  return (
    <div ref={top} className={clsx(styles.list, !survey.isLive && styles.stale)}>
      {survey.screens.length > 0 && (
        <FleetSummary
          survey={survey}
          isTroubleOnly={filter.isTroubleOnly}
          onToggle={() => refine({ isTroubleOnly: !filter.isTroubleOnly })}
        />
      )}
      {(isLong || filter.search) && (
        <TextField
          type="search"
          label="Find a screen, shop or feed"
          value={filter.search}
          onChange={(event) => refine({ search: event.target.value })}
        />
      )}
      {groups.map(({ shop, screens }) => (
        <ShopSection key={shop.id} {...{ shop, screens, survey, begin }} />
      ))}
      {groups.length === 0 && <output className={styles.centred}>No screen matches.</output>}
      {pageCount > 1 && (
        <nav className={styles.centred} aria-label="Pages">
          <IconButton
            variant="secondary"
            icon={ChevronLeft}
            label="Previous page"
            disabled={page === 0}
            onClick={() => turnTo(page - 1)}
          />
          <output>
            Page {page + 1} of {pageCount}
          </output>
          <IconButton
            variant="secondary"
            icon={ChevronRight}
            label="Next page"
            disabled={page === pageCount - 1}
            onClick={() => turnTo(page + 1)}
          />
        </nav>
      )}
    </div>
  );
}
