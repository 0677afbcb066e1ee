import { clsx } from 'clsx';
import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import {
  onlineInWords,
  shortfallInWords,
  tallyInWords,
  troubleInWords,
} from '#client/data/fleet/fleet-words.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Pager } from '#client/ui/buttons/pager.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import { MAX_SEARCH_LENGTH } from '#shared/screens/limits.ts';
import type { ShopWithScreens, SurveyRequest } from '#shared/screens/survey.ts';
import { weekInWords } from '../hours/hour-sets.ts';
import { useScreensPage } from '../page-context.ts';
import styles from './fleet-list.module.css';
import { ShopMenu } from './menus.tsx';
import { ScreenCard } from './screen-card.tsx';

/** Up to this many, looking is quicker than typing. */
const MOST_WITHOUT_SEARCH = 9;
const NEEDS_CONNECTION = msg(
  'Searching and turning pages need the connection. The list stays as it is until that is back.',
);

interface FleetListProps {
  request: SurveyRequest;
  onRequest: (request: SurveyRequest) => void;
}

export function FleetList({ request, onRequest }: FleetListProps): ReactElement {
  const { survey } = useScreensPage();
  const top = useRef<HTMLDivElement>(null);
  const { total, troubled } = survey.tally;
  const { shops = [], index: page = 0, count: pageCount = 1 } = survey.page ?? {};
  const isLong = Math.max(total, survey.shops.length) > MOST_WITHOUT_SEARCH;

  const refine = (changes: Partial<SurveyRequest>): void =>
    onRequest({ ...request, page: 0, ...changes });

  function turnTo(next: number): void {
    refine({ page: next - 1 });
    top.current?.scrollIntoView();
  }

  // Once the last trouble is over, there is nothing to narrow the list to.
  useEffect(() => {
    if (request.isTroubleOnly && troubled === 0) refine({ isTroubleOnly: false });
  });

  return (
    <div ref={top} className={clsx(styles.list, !survey.isLive && styles.stale)}>
      {total > 0 && (
        <FleetSummary
          isTroubleOnly={request.isTroubleOnly}
          onToggle={() => refine({ isTroubleOnly: !request.isTroubleOnly })}
        />
      )}
      {(isLong || request.search) && (
        <TextField
          type="search"
          label={t('Find a screen, shop or feed')}
          hint={survey.isLive ? undefined : t(NEEDS_CONNECTION)}
          maxLength={MAX_SEARCH_LENGTH}
          value={request.search}
          onChange={(event) => refine({ search: event.target.value })}
        />
      )}
      {shops.map((shop) => (
        <ShopSection key={shop.id} shop={shop} />
      ))}
      {shops.length === 0 && <output className={styles.centred}>{t('No screen matches.')}</output>}
      <Pager page={page + 1} pages={pageCount} disabled={!survey.isLive} onTurn={turnTo} />
    </div>
  );
}

interface FleetSummaryProps {
  isTroubleOnly: boolean;
  onToggle: () => void;
}

function FleetSummary({ isTroubleOnly, onToggle }: FleetSummaryProps): ReactElement {
  const { tally, isLive } = useScreensPage().survey;
  const hasTrouble = tally.troubled > 0;
  const doubt = isLive ? shortfallInWords(tally) : t('As last heard from the server');
  const calmIcon = doubt ? <Info /> : <CircleCheck />;
  return (
    <section
      className={clsx(styles.summary, hasTrouble ? styles.trouble : doubt && styles.doubt)}
      aria-label={t('Summary')}
    >
      {hasTrouble ? <TriangleAlert /> : calmIcon}
      <div>
        <output>
          {hasTrouble ? troubleInWords(tally.troubled) : (doubt ?? t('Nothing needs attention'))}
        </output>
        <p className="note">{tallyInWords(tally)}</p>
      </div>
      {hasTrouble && (
        <Button disabled={!isLive} onClick={onToggle}>
          {t(isTroubleOnly ? 'Show all' : 'Show')}
        </Button>
      )}
    </section>
  );
}

/** A shop, with those of its screens that are on this page. */
function ShopSection({ shop }: { shop: ShopWithScreens }): ReactElement {
  return (
    <section className={styles.shop} aria-label={shop.name}>
      <div className={styles.about}>
        <h2 dir="auto">{shop.name}</h2>
        <ShopMenu shop={shop} />
        <p className={styles.state}>
          {shop.tally.total > 0 ? onlineInWords(shop.tally) : t('No screens yet')}
          {shop.openingHours && ` · ${t(shop.isOpen ? 'Open now' : 'Closed now')}`}
        </p>
        {weekInWords(shop.openingHours).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div className={styles.screens}>
        {shop.screens.map((screen) => (
          <ScreenCard key={screen.id} screen={screen} />
        ))}
      </div>
    </section>
  );
}
