import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '#client/ui/status/empty-state.tsx';

export function NoMatches(): ReactElement {
  return (
    <EmptyState icon={SearchX} title="Nothing found">
      No product or group has that in its name.
    </EmptyState>
  );
}
