import { ChartColumn, Monitor } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { useNow } from '#client/data/use-now.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { MetricStrip, type KeyFigure } from '#client/ui/charts/console.tsx';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Badge } from '#client/ui/status/badge.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { DESCRIPTORS } from '#shared/content/content.ts';
import { numberInWords } from '#shared/core/figures.ts';
import type { PlayReport, ScreenFigures } from '#shared/reports/plays/report.ts';
import { dateInWords, timeInWords } from '#shared/schedule/calendar-words.ts';
import { durationInWords } from '#shared/schedule/span-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import { DayChart } from './day-chart.tsx';
import { FigureCells, FigureTable, playColumns, type RowFigures } from './figure-table.tsx';
import rankingStyles from './ranking.module.css';
import styles from './report.module.css';
import { useFilters } from './use-filters.ts';
import { MEASURES, uptimeInWords, type Measure } from './wording.ts';

const CHARTS = ['plays', 'screenMs'] as const;

export function Report({ report }: { report: PlayReport }): ReactElement {
  const [filters, change] = useFilters();
  const measure: Measure = filters.get('chart') === 'screenMs' ? 'screenMs' : 'plays';
  const { totals, days, items, screens, choices } = report;

  if (items.length === 0 && totals.uptime === null) {
    const hasScreens = choices.screens.length > 0;
    return (
      <Card>
        <EmptyState
          icon={ChartColumn}
          title={hasScreens ? t('Nothing was logged in this period') : t('No plays to report yet')}
          action={
            <LinkButton icon={Monitor} to="/screens">
              {hasScreens ? t('See your screens') : t('Pair a screen')}
            </LinkButton>
          }
        >
          {t(
            'Only paired screens are counted, not pages opened by your business name. A screen that is offline sends its plays when it is back.',
          )}
        </EmptyState>
      </Card>
    );
  }

  return (
    <>
      <MetricStrip title={t('Totals')} metrics={keyFigures(report)} />
      <Card aria-label={t('By day')}>
        <div className={styles.head}>
          <h2>{t('By day')}</h2>
          <ChoiceGroup
            label={t('Chart')}
            hideLabel
            choices={CHARTS.map((value) => ({ value, label: t(MEASURES[value]) }))}
            value={measure}
            onChange={(chart) => change({ chart })}
          />
        </div>
        <DayChart days={days} measure={measure} />
      </Card>
      <div className={styles.rankings}>
        <Ranking
          title={t('By item')}
          heading={t('Item')}
          measure={measure}
          rows={items.map((item) => ({
            ...item,
            name: item.title,
            note: <ItemNote item={item} />,
          }))}
        />
        <Ranking
          title={t('By screen')}
          heading={t('Screen')}
          measure={measure}
          hasUptime
          rows={screens.map((screen) => ({ ...screen, note: <ScreenNote screen={screen} /> }))}
        />
      </div>
      <p className={styles.method}>
        {t(
          'A play is counted when an item appears on a paired screen, for the shop that the screen was in. Days are each shop’s own. Uptime is the share of that day’s opening hours in which the player was running, online or not. A screen that has gone silent counts as off until it sends its log.',
        )}
      </p>
      {items.some(({ zones }) => zones) && (
        <p className={styles.method}>
          {t(
            'Zones play side by side. Each item has all the time that it was in view, but a screen’s time counts once, so the items can add up to more than the total.',
          )}
        </p>
      )}
    </>
  );
}

function keyFigures({ totals, items, screens }: PlayReport): KeyFigure[] {
  const screenCount = screens.filter(({ screenMs }) => screenMs > 0).length;
  return [
    {
      label: t(MEASURES.plays),
      value: numberInWords(t, totals.plays),
      note: t('of {count, plural, one {# item} other {# items}}', { count: items.length }),
    },
    {
      label: t(MEASURES.screenMs),
      value: durationInWords(t, totals.screenMs),
      note: t('on {count, plural, one {# screen} other {# screens}}', { count: screenCount }),
    },
    { label: t('Uptime'), value: uptimeInWords(totals.uptime), note: t('of opening hours') },
  ];
}

const MOST_ZONES_NAMED = 3;

function ItemNote({ item }: { item: PlayReport['items'][number] }): ReactElement {
  const { type, zones = [] } = item;
  const others = zones.length - MOST_ZONES_NAMED;
  return (
    <>
      {t(DESCRIPTORS[type].name)}
      {zones.slice(0, MOST_ZONES_NAMED).map(({ layout, number, percent, plays }) => (
        <span key={`${number} ${layout}`} className={rankingStyles.zone}>
          {t(
            '{plays, plural, one {# play} other {# plays}} in zone {number} of “{layout}”, on {percent}% of the screen',
            { plays, number, layout, percent: Math.round(percent) },
          )}
        </span>
      ))}
      {others > 0 && (
        <span className={rankingStyles.zone}>
          {t('And in {count, plural, one {# more zone} other {# more zones}}', { count: others })}
        </span>
      )}
    </>
  );
}

function ScreenNote({ screen }: { screen: ScreenFigures }): ReactElement {
  const { shopName, isRemoved, silentSince } = screen;
  const { timeZone } = useUser();
  const now = useNow();
  const since = silentSince && wallTimeAt(Date.parse(silentSince), timeZone);
  return (
    <>
      {shopName}
      {isRemoved && <Badge tone="neutral">{t('Removed')}</Badge>}
      {since && (
        <Badge tone="warning">
          {t('No log since {date}, {time}', {
            date: dateInWords(t, since, now),
            time: timeInWords(t, since),
          })}
        </Badge>
      )}
    </>
  );
}

const FIRST_ROWS = 10;
const MORE_ROWS = 100;

interface RankingProps {
  title: string;
  heading: string;
  measure: Measure;
  hasUptime?: boolean;
  rows: (RowFigures & { id: string; name: string; note: ReactNode })[];
}

/** A table that is also a bar chart, highest first. */
function Ranking({ title, heading, measure, hasUptime, rows }: RankingProps): ReactElement {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const ranked = rows.toSorted((one, other) => other[measure] - one[measure]);
  const highest = ranked[0]?.[measure] || 1;
  return (
    <Card>
      <h2>{title}</h2>
      {rows.length === 0 ? (
        <p>{t('Nothing was shown in this period.')}</p>
      ) : (
        <FigureTable
          caption={title}
          columns={[heading, ...playColumns(), hasUptime && t('Uptime')]}
        >
          {ranked.slice(0, limit).map((row) => (
            <tr key={row.id}>
              <th scope="row">
                <bdi className={rankingStyles.name}>{row.name}</bdi>
                <span className={rankingStyles.note}>{row.note}</span>
                <span className={rankingStyles.track}>
                  <i style={{ width: `${(100 * row[measure]) / highest}%` }} />
                </span>
              </th>
              <FigureCells {...row} />
            </tr>
          ))}
        </FigureTable>
      )}
      {rows.length > limit && (
        <Button variant="quiet" onClick={() => setLimit(limit + MORE_ROWS)}>
          {t('Show {count, number} more', { count: Math.min(rows.length - limit, MORE_ROWS) })}
        </Button>
      )}
    </Card>
  );
}
