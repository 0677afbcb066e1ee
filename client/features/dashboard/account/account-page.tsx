import type { ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { SignOutButton } from '../sign-out-button.tsx';
import { AccountSettings } from './account-settings.tsx';

export function AccountPage(): ReactElement {
  const { displayName, email, businessName } = useUser();
  const signingOut = useAction();
  return (
    <OwnerPage title="Your account" actions={<SignOutButton {...signingOut} />}>
      <PageHeading eyebrow={`${businessName} · ${email}`} title={displayName} />
      <AccountSettings />
    </OwnerPage>
  );
}
