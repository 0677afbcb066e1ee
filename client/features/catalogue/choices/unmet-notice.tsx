import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';

/** `left` counts a set's choices that are not sold out. */
export function UnmetNotice({ min, left }: { min: number; left: number }): ReactElement | null {
  if (left >= min) return null;
  return (
    <Message tone="warning">
      {t('Too few are left to pick from, so every product with this set counts as sold out.')}
    </Message>
  );
}
