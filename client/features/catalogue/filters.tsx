import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import styles from './filters.module.css';

interface FiltersProps {
  search: string;
  placeholder?: string;
  onSearch: (search: string) => void;
  /** The picker is left out when there is no choice. */
  shops: { id: string; name: string }[];
  shopId: string;
  onShop: (shopId: string) => void;
}

export function Filters(props: FiltersProps): ReactElement {
  const { search, placeholder = t('Product or group'), onSearch, shops, shopId, onShop } = props;
  return (
    <search className={styles.filters}>
      <TextField
        label={t('Search')}
        type="search"
        placeholder={placeholder}
        autoComplete="off"
        value={search}
        onChange={(event) => onSearch(event.target.value)}
      />
      {shops.length > 1 && (
        <SelectField
          label={t('Shop')}
          value={shopId}
          onChange={(event) => onShop(event.target.value)}
        >
          <NamedOptions of={shops} />
        </SelectField>
      )}
    </search>
  );
}

export function NoMatches({ children }: { children?: string }): ReactElement {
  return (
    <EmptyState icon={SearchX} title={t('Nothing found')}>
      {children ?? t('No product or group has that in its name.')}
    </EmptyState>
  );
}
