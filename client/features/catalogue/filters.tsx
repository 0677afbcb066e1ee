import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Message } from '#client/ui/status/message.tsx';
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

/** Stands in for the products until the shops are listed, or says why they could not be. */
export function ShopsNotice({ error }: { error?: string }): ReactElement {
  if (!error) return <Spinner label="Loading your products…" />;
  return (
    <Message tone="error">
      {error}{' '}
      <Link to={location.href} reloadDocument>
        Try again
      </Link>
    </Message>
  );
}

export function NoMatches(): ReactElement {
  return (
    <EmptyState icon={SearchX} title="Nothing found">
      No product or group has that in its name.
    </EmptyState>
  );
}
