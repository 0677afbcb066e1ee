import type { ReactElement } from 'react';
import { Panel, RankedBars, type Rank } from '#client/ui/charts/console.tsx';
import { t } from '#client/ui/language/t.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { numberInWords } from '#shared/core/figures.ts';
import { msg } from '#shared/core/message.ts';
import type { AdvertSales, ProductPair, ProductSales } from '#shared/reports/sales/sales.ts';
import { FigureTable } from '../figure-table.tsx';
import styles from '../ranking.module.css';
import { ordersInWords } from '../wording.ts';
import { useGrowing } from './use-growing.tsx';
import { amountsInWords, quantityInWords } from './wording.ts';

interface ListProps<Row> {
  rows: Row[];
  shownAtFirst: number;
  rankOf: (row: Row) => Rank;
}

export function GrowingList<Row>({ rows, shownAtFirst, rankOf }: ListProps<Row>): ReactElement {
  const [shown, more] = useGrowing(rows, shownAtFirst);
  return (
    <>
      <div>
        <RankedBars ranks={shown.map(rankOf)} />
      </div>
      {more}
    </>
  );
}

const productRank = (product: ProductSales): Rank => ({
  key: product.id,
  label: (
    <span>
      <bdi>{product.name}</bdi> {product.isRemoved && <Badge tone="neutral">{t('Removed')}</Badge>}
    </span>
  ),
  count: product.orders,
  figure: ordersInWords(product.orders),
  note: `${quantityInWords(product)} · ${amountsInWords(product.takings)}`,
});

const pairRank = ({ products: [one, other], orders }: ProductPair): Rank => ({
  key: `${one?.id} ${other?.id}`,
  label: (
    <span>
      <bdi>{one?.name}</bdi> + <bdi>{other?.name}</bdi>
    </span>
  ),
  count: orders,
  figure: numberInWords(t, orders),
});

export function BestSellersPanel({ products }: { products: ProductSales[] }): ReactElement {
  return (
    <Panel title={t('Best sellers')} summary={t('By how many orders held each.')}>
      <GrowingList rows={products} shownAtFirst={6} rankOf={productRank} />
    </Panel>
  );
}

export function PairsPanel({ pairs }: { pairs: ProductPair[] }): ReactElement {
  return (
    <Panel title={t('Bought together')} summary={t('How many orders held both.')}>
      <GrowingList rows={pairs} shownAtFirst={9} rankOf={pairRank} />
    </Panel>
  );
}

const CAUTION = msg('This is a comparison: it does not show that an advert caused any sale.');
const NO_PLAYS = msg('No paired screen logged plays in this period.');

export function AdvertsPanel({ adverts }: { adverts: AdvertSales[] }): ReactElement {
  const hasPlays = adverts.some(({ plays }) => plays !== undefined);
  return (
    <Panel
      title={t('Adverts beside sales')}
      summary={hasPlays ? t(CAUTION) : `${t(CAUTION)} ${t(NO_PLAYS)}`}
    >
      <FigureTable
        caption={t('Each linked advert, and the sales of its product')}
        columns={[t('Advert'), hasPlays && t('Plays'), t('Orders'), t('Takings')]}
      >
        {adverts.map(({ itemId, title, feedName, plays, product }) => (
          <tr key={itemId}>
            <th scope="row">
              <bdi className={styles.name}>{title}</bdi>
              <span className={styles.note}>
                <bdi>{product.name}</bdi> · <bdi>{feedName}</bdi>
              </span>
            </th>
            {hasPlays && <td>{plays !== undefined && numberInWords(t, plays)}</td>}
            <td>{numberInWords(t, product.orders)}</td>
            <td>
              {product.takings.length === 0 && '–'}
              {product.takings.map((amount, _, all) => (
                <div key={amount.currency.code} className={styles.amount}>
                  {amountsInWords([amount], all.length > 1)}
                </div>
              ))}
            </td>
          </tr>
        ))}
      </FigureTable>
    </Panel>
  );
}
