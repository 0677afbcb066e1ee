import { useState, type ReactElement } from 'react';
import type { BodyOf } from '#client/data/http.ts';
import { useSelling } from '#client/data/selling.ts';
import { CheckList } from '#client/ui/fields/check-list.tsx';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { NamedSelect } from '#client/ui/fields/named-select.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { Job } from '#shared/identity/staff.ts';
import { ROLE_LABELS } from '../role-labels.ts';
import type { Choices } from './job-words.ts';

const ROLES = ['editor', 'manager', 'counter'] as const;

function dutiesOf(role: Job['role'], isSelling: boolean): string {
  if (role === 'counter') {
    return t(
      isSelling
        ? 'Handles orders, calls numbers and marks what has sold out, in one shop.'
        : 'Calls numbers and writes messages for the screens, in one shop.',
    );
  }
  if (role === 'manager') {
    return t(
      isSelling
        ? 'Runs one shop: its screens, urgent messages, orders, sold-out marks and sales.'
        : 'Runs one shop: its screens and urgent messages.',
    );
  }
  return t(isSelling ? 'Changes content, schedules and prices.' : 'Changes content and schedules.');
}

interface JobForm {
  job: BodyOf<'PATCH /api/staff/:userId'>;
  fields: ReactElement;
}

/** The fields for a role and its limits, and the job that they now describe. */
export function useJobFields({ feeds, shops }: Choices, initial?: Job): JobForm {
  const isSelling = useSelling();
  const [role, setRole] = useState(initial?.role ?? 'editor');
  const [shopId, setShopId] = useState(
    initial?.shopId ?? initial?.limits?.shopIds?.[0] ?? shops[0]?.id ?? '',
  );
  // Someone who had one shop is not given everything by a mere change of role.
  const [reach, setReach] = useState((initial?.limits ?? initial?.shopId) ? 'chosen' : 'all');
  const [feedIds, setFeedIds] = useState(initial?.limits?.feedIds ?? []);
  const [shopIds, setShopIds] = useState(
    initial?.shopId ? [initial.shopId] : (initial?.limits?.shopIds ?? []),
  );
  const isLimitedEditor = role === 'editor' && reach === 'chosen';

  const fields = (
    <>
      <ChoiceGroup
        label={t('Role')}
        hint={dutiesOf(role, isSelling)}
        choices={ROLES.map((value) => ({ value, label: t(ROLE_LABELS[value]) }))}
        value={role}
        onChange={setRole}
      />
      {role === 'editor' && (
        <ChoiceGroup
          label={t('May edit')}
          hint={t(
            reach === 'all'
              ? 'Every feed and every shop, including those you add later.'
              : 'They see nothing else, and cannot add or remove feeds.',
          )}
          choices={[
            { value: 'all', label: t('Everything') },
            { value: 'chosen', label: t('Only what I choose') },
          ]}
          value={reach}
          onChange={setReach}
        />
      )}
      {role !== 'editor' && shops.length > 1 && (
        <NamedSelect label={t('Shop')} of={shops} value={shopId} onChoose={setShopId} />
      )}
      {(isLimitedEditor || role === 'manager') && (
        <CheckList
          label={t(role === 'manager' ? 'Feeds they may edit (optional)' : 'Feeds')}
          searchLabel={t('Search feeds')}
          hint={t('An edit shows on every screen that plays the feed, in any shop.')}
          choices={feeds}
          ids={feedIds}
          onChange={setFeedIds}
        />
      )}
      {isLimitedEditor && (
        <CheckList
          label={t('Shops')}
          searchLabel={t('Search shops')}
          hint={t(
            isSelling
              ? 'They set these shops’ own prices and sold-out marks, and write in their languages.'
              : 'They write and preview in these shops’ languages.',
          )}
          choices={shops}
          ids={shopIds}
          onChange={setShopIds}
        />
      )}
      {isLimitedEditor && feedIds.length + shopIds.length === 0 && (
        <Message tone="info">{t('With nothing chosen, they can edit nothing.')}</Message>
      )}
    </>
  );

  const jobs: Record<Job['role'], JobForm['job']> = {
    editor: { role: 'editor', limits: isLimitedEditor ? { feedIds, shopIds } : null },
    manager: { role: 'manager', shopId, limits: { feedIds } },
    counter: { role: 'counter', shopId },
  };
  return { job: jobs[role], fields };
}
