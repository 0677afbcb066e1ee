import { Trash2, UserPen, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, explain } from '#client/data/http.ts';
import { useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { Colleague, Job, Team } from '#shared/identity/staff.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { ROLE_LABELS } from '../role-labels.ts';
import { RemoveDialog, RoleDialog } from './dialogs.tsx';

interface TeamListsProps {
  team: Team;
  shops: Shop[];
  /** The team may have changed. */
  onChanged: () => void;
}

export function TeamLists({ team, shops, onChanged }: TeamListsProps): ReactElement {
  const { timeZone } = useUser();
  const [task, setTask] = useState<{ kind: 'role' | 'remove'; colleague: Colleague }>();
  const [revocations, setRevocations] = useState<Record<string, 'sent' | 'done' | 'failed'>>({});
  const [error, setError] = useState<string>();
  const invitations = team.invitations.filter(({ id }) => revocations[id] !== 'done');
  const days = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone });

  function jobOf({ role, shopId }: Job): string {
    const shop = shops.find(({ id }) => id === shopId);
    return shop ? `${ROLE_LABELS[role]} at ${shop.name}` : ROLE_LABELS[role];
  }

  function close(): void {
    setTask(undefined);
    onChanged();
  }

  // Not `ignoreMissing`: one that is no longer waiting may have been accepted, which must be said.
  async function revoke(id: string): Promise<void> {
    setRevocations((all) => ({ ...all, [id]: 'sent' }));
    setError(undefined);
    try {
      await api('DELETE /api/invitations/:invitationId', { invitationId: id });
      setRevocations((all) => ({ ...all, [id]: 'done' }));
    } catch (failure) {
      setRevocations((all) => ({ ...all, [id]: 'failed' }));
      setError(explain(failure));
    }
    onChanged();
  }

  return (
    <>
      {team.staff.length + invitations.length === 0 && (
        <EmptyState icon={Users} title="It’s just you so far">
          Invite an editor to look after content and the catalogue, or counter staff to handle a
          shop’s orders.
        </EmptyState>
      )}
      {team.staff.length > 0 && (
        <ListCard title="People">
          {team.staff.map((colleague) => (
            <ListRow
              key={colleague.id}
              name={colleague.name}
              detail={`${jobOf(colleague)} · ${colleague.email}`}
            >
              <MoreActions
                label={`Actions for ${colleague.name}`}
                actions={[
                  {
                    label: 'Change role',
                    icon: UserPen,
                    run: () => setTask({ kind: 'role', colleague }),
                  },
                  {
                    label: 'Remove',
                    icon: Trash2,
                    run: () => setTask({ kind: 'remove', colleague }),
                  },
                ]}
              />
            </ListRow>
          ))}
        </ListCard>
      )}
      {error && <Message tone="error">{error}</Message>}
      {invitations.length > 0 && (
        <ListCard title="Invitations">
          {invitations.map(({ id, email = 'Anyone with the link', expiresAt, ...job }) => (
            <ListRow
              key={id}
              name={email}
              detail={`${jobOf(job)} · Until ${days.format(new Date(expiresAt))}`}
            >
              <Button
                aria-label={`Revoke: ${email}`}
                busy={revocations[id] === 'sent'}
                onClick={() => void revoke(id)}
              >
                Revoke
              </Button>
            </ListRow>
          ))}
        </ListCard>
      )}
      {task?.kind === 'role' && (
        <RoleDialog colleague={task.colleague} shops={shops} onClose={close} />
      )}
      {task?.kind === 'remove' && <RemoveDialog colleague={task.colleague} onClose={close} />}
    </>
  );
}
