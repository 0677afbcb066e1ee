import { useState, type ReactElement } from 'react';
import { Badge } from '#client/ui/status/badge.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { Panel } from '#client/ui/charts/console/panel.tsx';
import { RankedBars, type Rank } from '#client/ui/charts/console/ranked-bars.tsx';
import type { ProductPair, ProductSales } from '#shared/reports/sales/sales.ts';
import { counted } from '../wording.ts';
import { amountsInWords, quantityInWords } from './wording.ts';

const MORE_ROWS = 50;

interface ListProps<Row> {
  rows: Row[];
  shownAtFirst: number;
  rankOf: (row: Row) => Rank;
}

function GrowingList<Row>({ rows, shownAtFirst, rankOf }: ListProps<Row>): ReactElement {
  const [limit, setLimit] = useState(shownAtFirst);
  return (
    <>
      <div>
        <RankedBars ranks={rows.slice(0, limit).map(rankOf)} />
      </div>
      {rows.length > limit && (
        <Button variant="quiet" onClick={() => setLimit(limit + MORE_ROWS)}>
          Show {Math.min(rows.length - limit, MORE_ROWS)} more
        </Button>
      )}
    </>
  );
}

const productRank = (product: ProductSales): Rank => ({
  key: product.id,
  label: (
    <span>
      <bdi>{product.name}</bdi> {product.isRemoved && <Badge tone="neutral">Removed</Badge>}
    </span>
  ),
  count: product.orders,
  figure: counted(product.orders, 'order'),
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
  figure: orders.toLocaleString(),
});

export function BestSellersPanel({ products }: { products: ProductSales[] }): ReactElement {
  return (
    <Panel title="Best sellers" summary="By how many orders held each.">
      <GrowingList rows={products} shownAtFirst={6} rankOf={productRank} />
    </Panel>
  );
}

export function PairsPanel({ pairs }: { pairs: ProductPair[] }): ReactElement {
  return (
    <Panel title="Bought together" summary="How many orders held both.">
      <GrowingList rows={pairs} shownAtFirst={9} rankOf={pairRank} />
    </Panel>
  );
}
