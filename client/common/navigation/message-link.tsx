import { MessageSquareText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { MESSAGES_PATH } from '#shared/protocol/pages.ts';
import { mayOpen } from './sections.ts';

/** The short way to the strip, from the pages on which each role spends its day. */
export function MessageLink({ shopId }: { shopId?: string }): ReactElement | null {
  if (!mayOpen(useUser(), MESSAGES_PATH)) return null;
  return (
    <LinkButton
      icon={MessageSquareText}
      to={{ pathname: MESSAGES_PATH, search: shopId && `?shop=${shopId}` }}
    >
      {t('Write a message')}
    </LinkButton>
  );
}
