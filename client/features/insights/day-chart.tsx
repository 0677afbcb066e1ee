import { useState, type ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import type { PlayReport } from '#shared/reports/plays/report.ts';
import { durationInWords } from '#shared/schedule/span-words.ts';
import styles from './day-chart.module.css';
import { FigureCells, FigureTable, playColumns } from './figure-table.tsx';
import { GRID_LINES, gridStep } from './scale.ts';
import { amountInWords, shortDay, uptimeInWords } from './wording.ts';
import type { Measure } from './wording.ts';

const MAX_LABELS = 4;
const LINES = Array.from({ length: GRID_LINES + 1 }, (_, index) => GRID_LINES - index);

interface DayChartProps {
  days: PlayReport['days'];
  measure: Measure;
}

/** One bar a day, for up to a year. The line above it reads out the day that is pointed at. */
export function DayChart({ days, measure }: DayChartProps): ReactElement {
  const [pointedAt, pointAt] = useState<string>();
  const highest = Math.max(...days.map((day) => day[measure]));
  const step = gridStep(measure, highest);
  const pointed = days.find(({ day }) => day === pointedAt);
  const read = pointed ?? days.find((day) => day[measure] === highest);
  const labelEvery = Math.ceil(days.length / MAX_LABELS);

  return (
    <>
      {read && (
        <p className={styles.reading}>
          <strong>
            {!pointed && days.length > 1 && highest > 0
              ? t('Busiest day: {day}', { day: shortDay(read.day) })
              : shortDay(read.day)}
          </strong>
          <span>
            {t('Plays {plays, number} · {time} · uptime {uptime}', {
              plays: read.plays,
              time: durationInWords(t, read.screenMs),
              uptime: uptimeInWords(read.uptime),
            })}
          </span>
        </p>
      )}
      <div className={styles.chart} aria-hidden>
        <div className={styles.axis}>
          {LINES.map((line) => (
            <span key={line}>{line === 0 ? 0 : amountInWords(measure, line * step)}</span>
          ))}
        </div>
        <div className={styles.plot}>
          {days.map((each, index) => (
            <div
              key={each.day}
              className={styles.day}
              data-read={each === read || undefined}
              onPointerEnter={() => pointAt(each.day)}
            >
              <i style={{ height: `${(100 * each[measure]) / (step * GRID_LINES)}%` }} />
              <span data-minor={index % labelEvery > 0 || undefined}>{shortDay(each.day)}</span>
            </div>
          ))}
        </div>
      </div>
      <details className={styles.figures}>
        <summary>{t('Show as a table')}</summary>
        <FigureTable caption={t('Each day')} columns={[t('Day'), ...playColumns(), t('Uptime')]}>
          {days.map((each) => (
            <tr key={each.day}>
              <th scope="row">{shortDay(each.day)}</th>
              <FigureCells {...each} />
            </tr>
          ))}
        </FigureTable>
      </details>
    </>
  );
}
