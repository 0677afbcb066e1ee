import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import styles from './filters.module.css';

interface FiltersProps {
  search: string;
  onSearch: (search: string) => void;
  /** The picker is left out when there is no choice. */
  shops: { id: string; name: string }[];
  shopId: string;
  onShop: (shopId: string) => void;
}

export function Filters({ search, onSearch, shops, shopId, onShop }: FiltersProps): ReactElement {
  return (
    <search className={styles.filters}>
      <TextField
        label="Search"
        type="search"
        placeholder="Product or group"
        autoComplete="off"
        value={search}
        onChange={(event) => onSearch(event.target.value)}
      />
      {shops.length > 1 && (
        <SelectField label="Shop" value={shopId} onChange={(event) => onShop(event.target.value)}>
          <NamedOptions of={shops} />
        </SelectField>
      )}
    </search>
  );
}

export function NoMatches(): ReactElement {
  return (
    <EmptyState icon={SearchX} title="Nothing found">
      No product or group has that in its name.
    </EmptyState>
  );
}
