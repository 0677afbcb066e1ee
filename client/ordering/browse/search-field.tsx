import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { KioskField } from '../typing/kiosk-field.tsx';

/** Up to this many products are quicker to look through than to search. */
export const SHORT_MENU = 12;
const MAX_QUERY_LENGTH = 60;

interface SearchFieldProps {
  value: string;
  onChange: (value: string) => void;
}

export function SearchField(props: SearchFieldProps): ReactElement {
  const { t } = useLook();
  return (
    <KioskField
      {...props}
      kind="search"
      icon={Search}
      label={t('Search')}
      maxLength={MAX_QUERY_LENGTH}
    />
  );
}
