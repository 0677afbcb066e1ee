import type { ReactElement } from 'react';
import { Panel } from '#client/ui/charts/console.tsx';
import { t } from '#client/ui/language/t.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { termsInWords } from '#shared/catalogue/offer-words.ts';
import { numberInWords } from '#shared/core/figures.ts';
import { productsSoldBy } from '#shared/reports/sales/offer-products.ts';
import type { OfferSales } from '#shared/reports/sales/sales.ts';
import { FigureTable } from '../figure-table.tsx';
import styles from '../ranking.module.css';
import { useGrowing } from './use-growing.tsx';
import { amountsInWords, quantityInWords } from './wording.ts';

export function OffersPanel({ offers }: { offers: OfferSales[] }): ReactElement {
  const [shown, more] = useGrowing(offers, 6);
  const hasCodes = new Set(offers.map(({ currency }) => currency.code)).size > 1;
  return (
    <Panel
      title={t('Offers')}
      summary={t('What sold under each, and what customers saved on the usual prices.')}
    >
      <FigureTable
        caption={t('Sales by offer')}
        columns={[t('Offer'), t('Orders'), t('Takings'), t('Customers saved')]}
      >
        {shown.map((offer) => {
          const { id, name, terms, currency, isRemoved, orders, savedCents } = offer;
          return (
            <tr key={currency.code + id}>
              <th scope="row">
                <bdi className={styles.name}>{name ?? productsSoldBy(offer)}</bdi>{' '}
                {isRemoved && <Badge tone="neutral">{t('Removed')}</Badge>}
                <span className={styles.note}>
                  {termsInWords(t, terms, currency, terms.unit)} · {quantityInWords(offer)}
                </span>
              </th>
              <td>{numberInWords(t, orders)}</td>
              {[offer, { ...offer, totalCents: savedCents }].map((amount, column) => (
                <td key={column}>
                  <div className={styles.amount}>{amountsInWords([amount], hasCodes)}</div>
                </td>
              ))}
            </tr>
          );
        })}
      </FigureTable>
      {more}
    </Panel>
  );
}
