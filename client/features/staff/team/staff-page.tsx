import { Trash2, UserPen, UserPlus, Users } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useDialog, type OpenDialog } from '#client/common/forms/use-dialog.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { api, explain } from '#client/data/http.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useSelling } from '#client/data/selling.ts';
import { useUser } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { useApi } from '#client/data/use-api.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { MoreActions, type Action } from '#client/ui/buttons/menu.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { fold } from '#shared/core/search.ts';
import type { Colleague, Job, Team } from '#shared/identity/staff.ts';
import { calendarInWords } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import { InviteDialog, RemoveDialog, RoleDialog } from './dialogs.tsx';
import { limitsInWords, roleInWords, type Choices } from './job-words.ts';

/** Past this, the rest are found by searching. */
const MOST_LISTED = 100;
const SEARCHED_FROM = 12;

export function StaffPage(): ReactElement {
  const { businessName } = useUser();
  const staff = useApi('GET /api/staff');
  const places = useApi('GET /api/shops');
  const feeds = useTopic('feed-list').snapshot;
  const choices = { feeds: feeds ?? [], shops: places.data ?? [] };
  const team = feeds && places.data && staff.data;
  const error = staff.error ?? places.error;
  const reload = (): void => [staff, places].forEach((each) => each.reload());
  // Even a dialog that showed an error may have changed the team.
  const [dialog, open] = useDialog(reload);

  // Someone may have accepted while the owner was away, sending them the link.
  useEffect(() => {
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  });

  return (
    <OwnerPage title={t('Staff')}>
      <PageHeading eyebrow={businessName} title={t('Staff')}>
        <Button
          variant="primary"
          icon={UserPlus}
          disabled={!team}
          onClick={() => open(InviteDialog, { choices, open })}
        >
          {t('Invite someone')}
        </Button>
      </PageHeading>
      {error && <Message tone="error">{error}</Message>}
      {!team && !error && <Spinner label={t('Loading your staff…')} />}
      {team && <TeamLists team={team} choices={choices} open={open} onChanged={reload} />}
      {dialog}
    </OwnerPage>
  );
}

interface TeamListsProps {
  team: Team;
  choices: Choices;
  open: OpenDialog;
  /** The team may have changed. */
  onChanged: () => void;
}

function TeamLists({ team, choices, open, onChanged }: TeamListsProps): ReactElement {
  const { timeZone } = useUser();
  const isSelling = useSelling();
  // These leave the list at once, so that none can be withdrawn again before it is read anew.
  const [withdrawnIds, setWithdrawnIds] = useState<string[]>([]);
  const [error, setError] = useState<string>();
  const [search, setSearch] = useState('');
  const count = team.staff.length + team.invitations.length;
  const words = fold(search).split(/\s+/);
  function isFound(person: Job & { name?: string; email?: string }): boolean {
    const text = fold([person.name, person.email, roleInWords(person, choices)].join(' '));
    return words.every((word) => text.includes(word));
  }
  const waiting = team.invitations.filter(({ id }) => !withdrawnIds.includes(id));
  const [staff, invitations] = [team.staff.filter(isFound), waiting.filter(isFound)];
  const dayOf = (instant: string): string =>
    calendarInWords(t, wallTimeAt(Date.parse(instant), timeZone), {
      day: 'numeric',
      month: 'long',
    });

  function actionsFor(colleague: Colleague): Action[] {
    const change = {
      label: t('Role and limits'),
      icon: UserPen,
      run: () => open(RoleDialog, { colleague, choices }),
    };
    const remove = {
      label: t('Remove'),
      icon: Trash2,
      run: () => open(RemoveDialog, { colleague }),
    };
    return [change, remove];
  }

  // Not `ignoreMissing`: one that is no longer waiting may have been accepted, which must be said.
  async function withdraw(id: string): Promise<void> {
    setError(undefined);
    try {
      await api('DELETE /api/invitations/:invitationId', { invitationId: id });
      setWithdrawnIds((ids) => [...ids, id]);
    } catch (failure) {
      setError(explain(failure));
    }
    onChanged();
  }

  return (
    <>
      {(count >= SEARCHED_FROM || search) && (
        <TextField
          type="search"
          label={t('Search by name, email, role or shop')}
          autoComplete="off"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {search && staff.length + invitations.length === 0 && (
        <p className="note">{t('Nothing found')}</p>
      )}
      {team.staff.length + waiting.length === 0 && (
        <EmptyState icon={Users} title={t('It’s just you so far')}>
          {t(
            isSelling
              ? 'Invite an editor for content and prices, a manager to run a shop, or counter staff for its orders.'
              : 'Invite an editor for your content, a manager for one shop’s screens, or counter staff to call numbers.',
          )}
        </EmptyState>
      )}
      {staff.length > 0 && (
        <ListCard title={t('People')} footer={<Rest count={staff.length} />}>
          {staff.slice(0, MOST_LISTED).map((colleague) => (
            <ListRow
              key={colleague.id}
              name={colleague.name}
              detail={`${roleInWords(colleague, choices)} · ${colleague.email}`}
              notes={limitsInWords(colleague, choices)}
            >
              <MoreActions
                label={t('Actions for {name}', { name: colleague.name })}
                actions={actionsFor(colleague)}
              />
            </ListRow>
          ))}
        </ListCard>
      )}
      {error && <Message tone="error">{error}</Message>}
      {invitations.length > 0 && (
        <ListCard title={t('Invitations')} footer={<Rest count={invitations.length} />}>
          {invitations
            .slice(0, MOST_LISTED)
            .map(({ id, email = t('Anyone with the link'), expiresAt, ...job }) => (
              <ListRow
                key={id}
                name={email}
                detail={`${roleInWords(job, choices)} · ${t('Until {date}', { date: dayOf(expiresAt) })}`}
                notes={limitsInWords(job, choices)}
              >
                <WithdrawButton email={email} withdraw={() => withdraw(id)} />
              </ListRow>
            ))}
        </ListCard>
      )}
    </>
  );
}

function Rest({ count }: { count: number }): ReactElement | null {
  if (count <= MOST_LISTED) return null;
  return (
    <p className="note">
      {t('Showing {shown, number} of {count, number}. Search to find the others.', {
        shown: MOST_LISTED,
        count,
      })}
    </p>
  );
}

/** Each has its own request, so that a slow one does not hold up the next. */
function WithdrawButton(props: { email: string; withdraw: () => Promise<void> }): ReactElement {
  const { busy, run } = useAction();
  return (
    <Button
      aria-label={t('Withdraw: {email}', { email: props.email })}
      busy={busy}
      onClick={() => run(props.withdraw)}
    >
      {t('Withdraw')}
    </Button>
  );
}
