import { Mail, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { Message } from '#client/ui/status/message.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import { emailLink, phoneLink } from '#shared/identity/site.ts';
import { timeZoneSchema } from '#shared/schedule/time-zone.ts';

export function SignUpClosed(): ReactElement {
  const site = useSite();
  return (
    <>
      <Message tone="info">{t(refusalMessage('sign-up-closed'))}</Message>
      <LinkButton icon={Phone} to={phoneLink(site)}>
        {t('Call {phone}', { phone: site.phone })}
      </LinkButton>
      <LinkButton icon={Mail} to={emailLink(site, t('Access request'))}>
        {t('Email {email}', { email: site.email })}
      </LinkButton>
    </>
  );
}

export function BusinessNameField(): ReactElement {
  return (
    <TextField
      label={t('Business name')}
      name="businessName"
      hint={t('It becomes part of your display’s address.')}
      autoComplete="organization"
      dir="auto"
      required
    />
  );
}

/** Nothing for a browser that does not know its zone, which must still be able to sign up. */
export function browserTimeZone(): string | undefined {
  return timeZoneSchema.safeParse(Intl.DateTimeFormat().resolvedOptions().timeZone).data;
}
