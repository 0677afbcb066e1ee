import { useState, type ReactNode } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';

const MORE_ROWS = 50;

/** The first of a long list, and a button for more while there are any. */
export function useGrowing<Row>(rows: Row[], shownAtFirst: number): [Row[], ReactNode] {
  const [limit, setLimit] = useState(shownAtFirst);
  return [
    rows.slice(0, limit),
    rows.length > limit && (
      <Button variant="quiet" onClick={() => setLimit(limit + MORE_ROWS)}>
        {t('Show {count, number} more', { count: Math.min(rows.length - limit, MORE_ROWS) })}
      </Button>
    ),
  ];
}
