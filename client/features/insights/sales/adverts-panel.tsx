import type { ReactElement } from 'react';
import { Panel } from '#client/ui/charts/console/panel.tsx';
import type { AdvertSales } from '#shared/reports/sales/sales.ts';
import { FigureTable } from '../figure-table.tsx';
import styles from '../ranking.module.css';
import own from './adverts-panel.module.css';
import { amountsInWords } from './wording.ts';

const CAUTION = 'This is a comparison: it does not show that an advert caused any sale.';
const NO_PLAYS = 'No paired screen logged plays in this period.';

export function AdvertsPanel({ adverts }: { adverts: AdvertSales[] }): ReactElement {
  const hasPlays = adverts.some(({ plays }) => plays !== undefined);
  return (
    <Panel title="Adverts beside sales" summary={hasPlays ? CAUTION : `${CAUTION} ${NO_PLAYS}`}>
      <FigureTable caption="Each linked advert, and the sales of its product">
        <thead>
          <tr>
            <th scope="col">Advert</th>
            {hasPlays && <th scope="col">Plays</th>}
            <th scope="col">Orders</th>
            <th scope="col">Takings</th>
          </tr>
        </thead>
        <tbody>
          {adverts.map(({ itemId, title, feedName, plays, product }) => (
            <tr key={itemId}>
              <th scope="row">
                <bdi className={styles.name}>{title}</bdi>
                <span className={styles.note}>
                  <bdi>{product.name}</bdi> · <bdi>{feedName}</bdi>
                </span>
              </th>
              {hasPlays && <td>{plays?.toLocaleString()}</td>}
              <td>{product.orders.toLocaleString()}</td>
              <td>
                {product.takings.length === 0 && '–'}
                {product.takings.map((amount, _, all) => (
                  <div key={amount.currency.code} className={own.amount}>
                    {amountsInWords([amount], all.length > 1)}
                  </div>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </FigureTable>
    </Panel>
  );
}
