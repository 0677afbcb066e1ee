import type { ReactElement } from 'react';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { allergenList } from '#shared/catalogue/allergen-codes.ts';
import { delimiterFor } from '#shared/catalogue/price-list/cells.ts';
import { TITLES } from '#shared/catalogue/price-list/roles.ts';
import { unitName } from '#shared/catalogue/price-words.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import type { Currency } from '#shared/core/money.ts';
import styles from './instructions.module.css';

const SHOWN_COLUMNS = 4;

function sampleRows(currency: Currency): string[][] {
  return [
    [TITLES.name, TITLES.group, TITLES.price, TITLES.unit, TITLES.allergens].map((title) =>
      t(title),
    ),
    [t('sample|Ribeye'), t('sample|Beef'), priceText(4290, currency), 'kg', ''],
    [
      t('sample|Pâté'),
      t('sample|Deli'),
      priceText(240, currency),
      '100 g',
      allergenList(t, ['Eggs', 'Milk']),
    ],
    [
      t('sample|Pork pie'),
      t('sample|Deli'),
      priceText(450, currency),
      unitName(t, 'each'),
      t('Gluten'),
    ],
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
        {rich(
          'Choose your <b>Excel workbook (.xlsx)</b>, or a <b>CSV file</b> from your till or web shop. Each product needs a name and a price. You will see what changes before anything does.',
          { b: (text) => <strong>{text}</strong> },
        )}
      </p>
      <table className={styles.sheet} aria-label={t('An example')}>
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
      <a href={sampleUrl(currency)} download={t('sample-price-list.csv')}>
        {t('Download a sample file')}
      </a>
    </>
  );
}
