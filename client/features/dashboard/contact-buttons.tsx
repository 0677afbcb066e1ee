import { Mail, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { emailLink, phoneLink } from '#shared/identity/site.ts';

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
