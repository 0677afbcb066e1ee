import type { ReactElement } from 'react';
import { delimiterFor } from '#shared/catalogue/price-list/cells.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import type { Currency } from '#shared/core/money.ts';
import styles from './instructions.module.css';

const SHOWN_COLUMNS = 4;

function sampleRows(currency: Currency): string[][] {
  return [
    ['Name', 'Group', 'Price', 'Unit', 'Allergens'],
    ['Ribeye', 'Beef', priceText(4290, currency), 'kg', ''],
    ['Pâté', 'Deli', priceText(240, currency), '100 g', 'Eggs, Milk'],
    ['Pork pie', 'Deli', priceText(450, currency), 'each', 'Gluten'],
  ];
}

function sampleUrl(currency: Currency): string {
  const lines = sampleRows(currency).map((row) =>
    row.map((cell) => `"${cell}"`).join(delimiterFor(currency)),
  );
  return `data:text/csv;charset=utf-8,${encodeURIComponent(`\uFEFF${lines.join('\r\n')}\r\n`)}`;
}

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
