import { UserPlus } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useUser } from '#client/data/session/session.ts';
import { useApi } from '#client/data/use-api.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { IssuedInvitation } from '#shared/identity/staff.ts';
import { InviteDialog, LinkDialog } from './dialogs.tsx';
import { TeamLists } from './team-lists.tsx';

export function StaffPage(): ReactElement {
  const { businessName } = useUser();
  const staff = useApi('GET /api/staff');
  const places = useApi('GET /api/shops');
  const [isInviting, setInviting] = useState(false);
  const [issued, setIssued] = useState<IssuedInvitation>();
  const shops = places.data ?? [];
  const team = places.data && staff.data;
  const error = staff.error ?? places.error;
  const reload = (): void => [staff, places].forEach((each) => each.reload());

  // Someone may have accepted while the owner was away, sending them the link.
  useEffect(() => {
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  });

  // Even a dialog that showed an error may have made an invitation.
  function stopInviting(): void {
    setInviting(false);
    reload();
  }

  return (
    <OwnerPage title="Staff">
      <PageHeading eyebrow={businessName} title="Staff">
        <Button
          variant="primary"
          icon={UserPlus}
          disabled={!team}
          onClick={() => setInviting(true)}
        >
          Invite someone
        </Button>
      </PageHeading>
      {error && <Message tone="error">{error}</Message>}
      {!team && !error && <Spinner label="Loading your staff…" />}
      {team && <TeamLists team={team} shops={shops} onChanged={reload} />}
      {isInviting && <InviteDialog shops={shops} onIssued={setIssued} onClose={stopInviting} />}
      {issued && !isInviting && <LinkDialog issued={issued} onClose={() => setIssued(undefined)} />}
    </OwnerPage>
  );
}
