import { UserPlus } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { request } from '#client/lib/http.ts';
import { useUser } from '#client/lib/session.ts';
import { useAnswer } from '#client/lib/use-answer.ts';
import { listShops } from '#client/lib/use-shops.ts';
import { Button } from '#client/ui/button.tsx';
import { Message } from '#client/ui/message.tsx';
import { OwnerPage } from '#client/ui/owner-page.tsx';
import { PageHeading } from '#client/ui/page.tsx';
import { Spinner } from '#client/ui/spinner.tsx';
import type { IssuedInvitation, Team } from '#shared/business/staff.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { InviteDialog, LinkDialog } from './invitation-dialogs.tsx';
import { TeamLists } from './team-lists.tsx';

const readTeam = (): Promise<Team> => request('GET', '/api/staff');
const load = (): Promise<[Team, Shop[]]> => Promise.all([readTeam(), listShops()]);

export function StaffPage(): ReactElement {
  const { businessName } = useUser();
  const { answer, error } = useAnswer(load);
  const [changed, setChanged] = useState<Team>();
  const [isInviting, setInviting] = useState(false);
  const [issued, setIssued] = useState<IssuedInvitation>();
  const [loaded, shops = []] = answer ?? [];
  const team = changed ?? loaded;

  // Someone may have accepted while the owner was away, sending them the link.
  useEffect(() => {
    const reread = (): void => void readTeam().then(setChanged, () => {});
    addEventListener('focus', reread);
    return () => removeEventListener('focus', reread);
  }, []);

  function show(invitation: IssuedInvitation): void {
    const { staff = [], invitations = [] } = team ?? {};
    const others = invitations.filter(({ email }) => !email || email !== invitation.email);
    setChanged({ staff, invitations: [...others, invitation] });
    setIssued(invitation);
  }

  return (
    <OwnerPage title="Staff">
      <PageHeading eyebrow={businessName} title="Staff">
        <Button
          variant="primary"
          icon={UserPlus}
          disabled={!answer}
          onClick={() => setInviting(true)}
        >
          Invite someone
        </Button>
      </PageHeading>
      {error && <Message tone="error">{error}</Message>}
      {!answer && !error && <Spinner label="Loading your staff…" />}
      {answer && team && <TeamLists team={team} shops={shops} onChanged={setChanged} />}
      {isInviting && (
        <InviteDialog shops={shops} onIssued={show} onClose={() => setInviting(false)} />
      )}
      {issued && !isInviting && <LinkDialog issued={issued} onClose={() => setIssued(undefined)} />}
    </OwnerPage>
  );
}
