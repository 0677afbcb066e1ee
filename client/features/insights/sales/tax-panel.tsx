import type { ReactElement } from 'react';
import { Panel } from '#client/ui/charts/console.tsx';
import { t } from '#client/ui/language/t.ts';
import { rateInWords } from '#shared/catalogue/tax-words.ts';
import { formatMoney } from '#shared/core/money.ts';
import type { Takings, TaxSales } from '#shared/reports/sales/sales.ts';
import { FigureTable } from '../figure-table.tsx';
import styles from '../ranking.module.css';

type Row = TaxSales & { name: string };

/** What has no rate comes after the total, whose net and tax could not include it. */
function rowsOf({ taxes = [] }: Takings): Row[] {
  const rows = taxes.map((rate) => ({
    ...rate,
    name: rate.percent === null ? t('No tax set up') : rateInWords(t, rate.percent),
  }));
  const rated = rows.filter(({ percent }) => percent !== null);
  if (rated.length === 1) return rows;
  const total = rated.reduce((sum, row) => ({
    ...sum,
    name: t('Total'),
    netCents: sum.netCents + row.netCents,
    taxCents: sum.taxCents + row.taxCents,
    grossCents: sum.grossCents + row.grossCents,
    isEstimate: sum.isEstimate || row.isEstimate,
  }));
  return rows.toSpliced(rated.length, 0, total);
}

export function TaxPanel(props: { takings: Takings; isOneOfSeveral: boolean }): ReactElement {
  const { takings, isOneOfSeveral } = props;
  const { currency } = takings;
  return (
    <Panel
      title={isOneOfSeveral ? t('Tax in {code}', { code: currency.code }) : t('Tax')}
      summary={t('The tax on each order, added up for each rate.')}
    >
      <FigureTable
        caption={t('Takings by tax rate')}
        columns={[t('Tax rate'), t('Net'), t('Tax'), t('Gross')]}
      >
        {rowsOf(takings).map(({ name, percent, isEstimate, netCents, taxCents, grossCents }) => (
          <tr key={name}>
            <th scope="row">
              <span className={styles.name}>{name}</span>
              {isEstimate && <span className={styles.note}>{t('Estimated until weighed')}</span>}
            </th>
            <td>{percent === null ? '–' : formatMoney(netCents, currency)}</td>
            <td>{percent === null ? '–' : formatMoney(taxCents, currency)}</td>
            <td>{formatMoney(grossCents, currency)}</td>
          </tr>
        ))}
      </FigureTable>
    </Panel>
  );
}
