import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import {
  isInTrouble,
  tallyOf,
  type Survey,
  type SurveyedScreen,
  type SurveyedShop,
} from '#client/data/fleet/fleet-survey.ts';
import {
  onlineInWords,
  shortfallInWords,
  tallyInWords,
  troubleInWords,
} from '#client/data/fleet/fleet-words.ts';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { weekInWords } from '../hours/hour-sets.ts';
import type { Begin } from '../task.ts';
import styles from './fleet-list.module.css';
import { ShopMenu } from './menus.tsx';
import { ScreenCard } from './screen-card.tsx';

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

interface FleetSummaryProps {
  survey: Survey;
  isTroubleOnly: boolean;
  onToggle: () => void;
}

function FleetSummary({ survey, isTroubleOnly, onToggle }: FleetSummaryProps): ReactElement {
  const tally = tallyOf(survey.screens);
  const hasTrouble = tally.troubled > 0;
  const doubt = survey.isLive ? shortfallInWords(survey.screens) : 'As last heard from the server';
  const calmIcon = doubt ? <Info /> : <CircleCheck />;
  return (
    <section
      className={clsx(styles.summary, hasTrouble ? styles.trouble : doubt && styles.doubt)}
      aria-label="Summary"
    >
      {hasTrouble ? <TriangleAlert /> : calmIcon}
      <div>
        <output>
          {hasTrouble ? troubleInWords(tally.troubled) : (doubt ?? 'Nothing needs attention')}
        </output>
        <p>{tallyInWords(tally)}</p>
      </div>
      {hasTrouble && <Button onClick={onToggle}>{isTroubleOnly ? 'Show all' : 'Show'}</Button>}
    </section>
  );
}

const PAGE_SIZE = 24;

interface Filter {
  search: string;
  isTroubleOnly: boolean;
}

interface ShownPage {
  groups: { shop: SurveyedShop; screens: SurveyedScreen[] }[];
  /** From 0. The last one, when the list has shrunk below the page that was asked for. */
  page: number;
  pageCount: number;
}

/** One page of the screens that match. A shop with no screens takes the place of one. */
function shownPage(shops: SurveyedShop[], filter: Filter, wantedPage: number): ShownPage {
  const words = filter.search.toLowerCase().split(/\s+/);
  const matches = (shop: SurveyedShop, screen?: SurveyedScreen): boolean => {
    if (filter.isTroubleOnly && !(screen && isInTrouble(screen))) return false;
    const names = [shop.name, screen?.name, screen?.feedName].join(' ').toLowerCase();
    return words.every((word) => names.includes(word));
  };
  const entries = shops.flatMap((shop) =>
    (shop.screens.length > 0 ? shop.screens : [undefined])
      .filter((screen) => matches(shop, screen))
      .map((screen) => ({ shop, screen })),
  );

  const pageCount = Math.max(Math.ceil(entries.length / PAGE_SIZE), 1);
  const page = Math.min(wantedPage, pageCount - 1);
  const shown = entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const groups = [...new Set(shown.map(({ shop }) => shop))].map((shop) => ({
    shop,
    screens: shown.flatMap((entry) => (entry.shop === shop && entry.screen) || []),
  }));
  return { groups, page, pageCount };
}

interface ShopSectionProps {
  shop: SurveyedShop;
  /** Those of its screens that are on this page. */
  screens: SurveyedScreen[];
  survey: Survey;
  begin: Begin;
}

function ShopSection({ shop, screens, survey, begin }: ShopSectionProps): ReactElement {
  return (
    <section className={styles.shop} aria-label={shop.name}>
      <div className={styles.about}>
        <h2 dir="auto">{shop.name}</h2>
        <ShopMenu {...{ shop, survey, begin }} />
        <p className={styles.state}>
          {shop.screens.length > 0 ? onlineInWords(tallyOf(shop.screens)) : 'No screens yet'}
          {shop.openingHours && (shop.isOpen ? ' · Open now' : ' · Closed now')}
        </p>
        {weekInWords(shop.openingHours).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div className={styles.screens}>
        {screens.map((screen) => (
          <ScreenCard key={screen.id} {...{ screen, survey, begin }} />
        ))}
      </div>
    </section>
  );
}
