import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { Difference } from '../wording.ts';

/** What a colleague has changed under an open form. */
export function SavedMeanwhile({ news }: { news: Difference[] }): ReactElement | null {
  if (news.length === 0) return null;
  const changes = news.map(({ label, to }) => t('{label}: {value}', { label, value: to }));
  return (
    <Message tone="warning">
      {t('Saved since you opened this form – {changes}', { changes: changes.join(' · ') })}
    </Message>
  );
}
