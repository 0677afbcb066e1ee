import { Mail, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUser } from '#client/lib/session.ts';
import { useSite } from '#client/lib/site.ts';
import { LinkButton } from '#client/ui/button.tsx';
import { emailLink, phoneLink } from '#shared/protocol/site.ts';

export function ContactButtons(): ReactElement {
  const site = useSite();
  const { businessName } = useUser();
  return (
    <>
      <LinkButton icon={Mail} to={emailLink(site, `Support for ${businessName}`)}>
        Email us
      </LinkButton>
      <LinkButton icon={Phone} to={phoneLink(site)}>
        Call us
      </LinkButton>
    </>
  );
}
