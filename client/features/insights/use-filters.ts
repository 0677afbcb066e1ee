import { useSearchParams } from 'react-router';

/** An empty value takes a filter away. */
type SetFilters = (changes: Record<string, string>) => void;

/** Filters are kept in the address, so that they outlast a reload and Back, and can be shared. */
export function useFilters(): [URLSearchParams, SetFilters] {
  const [filters, setFilters] = useSearchParams();

  function change(changes: Record<string, string>): void {
    const next = Object.entries({ ...Object.fromEntries(filters), ...changes });
    // Drawn at once, or a field would spring back to its old value while it is being typed in.
    setFilters(
      next.filter(([, value]) => value),
      { replace: true, flushSync: true, preventScrollReset: true },
    );
  }

  return [filters, change];
}
