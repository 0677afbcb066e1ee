import type { ReactElement } from 'react';
import type { PlayReport } from '#shared/reports/plays/report.ts';
import styles from './totals.module.css';
import { amountInWords, counted, durationInWords, MEASURES, uptimeInWords } from './wording.ts';

export function Totals({ report }: { report: PlayReport }): ReactElement {
  const { totals, items, screens } = report;
  const figures = [
    [MEASURES.plays, amountInWords('plays', totals.plays), `of ${counted(items.length, 'item')}`],
    [
      MEASURES.screenMs,
      durationInWords(totals.screenMs),
      `on ${counted(screens.filter(({ screenMs }) => screenMs > 0).length, 'screen')}`,
    ],
    ['Uptime', uptimeInWords(totals.uptime), 'of opening hours'],
  ];
  return (
    <section aria-label="Totals">
      <dl className={styles.totals}>
        {figures.map(([label, value, note]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className={styles.value}>{value}</dd>
            <dd>{note}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
