import type { ReactElement } from 'react';
import type { Currency } from '#shared/core/money.ts';
import styles from './instructions.module.css';
import { sampleRows, sampleUrl } from './sample.ts';

const SHOWN_COLUMNS = 4;

export function Instructions({ currency }: { currency: Currency }): ReactElement {
  const [headings = [], ...rows] = sampleRows(currency).map((row) => row.slice(0, SHOWN_COLUMNS));
  return (
    <>
      <p>
        Save your spreadsheet as <strong>CSV UTF-8</strong>. Each product needs a name and a price.
        You will see what changes before anything does.
      </p>
      <table className={styles.sheet} aria-label="An example">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {row.map((cell) => (
                <td key={cell}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <a href={sampleUrl(currency)} download="sample-price-list.csv">
        Download a sample file
      </a>
    </>
  );
}
