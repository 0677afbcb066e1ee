import { UserPlus } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { request } from '#client/data/http.ts';
import { useUser } from '#client/data/session/session.ts';
import { useAnswer } from '#client/data/use-answer.ts';
import { listShops } from '#client/data/use-shops.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import type { IssuedInvitation, Team } from '#shared/identity/staff.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { InviteDialog, LinkDialog } from './invitation-dialogs.tsx';
import { TeamLists } from './team-lists.tsx';

const load = (): Promise<[Team, Shop[]]> =>
  Promise.all([request<Team>('GET', '/api/staff'), listShops()]);

export function StaffPage(): ReactElement {
  const { businessName } = useUser();
  const { answer, error, askAgain } = useAnswer(load);
  const [isInviting, setInviting] = useState(false);
  const [issued, setIssued] = useState<IssuedInvitation>();
  const [team, shops = []] = answer ?? [];

  // Someone may have accepted while the owner was away, sending them the link.
  useEffect(() => {
    addEventListener('focus', askAgain);
    return () => removeEventListener('focus', askAgain);
  }, [askAgain]);

  // Even a dialog that showed an error may have made an invitation.
  function stopInviting(): void {
    setInviting(false);
    askAgain();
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
      {team && <TeamLists team={team} shops={shops} onChanged={askAgain} />}
      {isInviting && <InviteDialog shops={shops} onIssued={setIssued} onClose={stopInviting} />}
      {issued && !isInviting && <LinkDialog issued={issued} onClose={() => setIssued(undefined)} />}
    </OwnerPage>
  );
}
