import { Mail, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSite } from '#client/ui/layout/site.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import { emailLink, phoneLink } from '#shared/identity/site.ts';

export function SignUpClosed(): ReactElement {
  const site = useSite();
  return (
    <>
      <Message tone="info">{refusalMessage('sign-up-closed')}</Message>
      <LinkButton icon={Phone} to={phoneLink(site)}>
        Call {site.phone}
      </LinkButton>
      <LinkButton icon={Mail} to={emailLink(site, 'Access request')}>
        Email {site.email}
      </LinkButton>
    </>
  );
}
