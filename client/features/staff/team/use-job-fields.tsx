import { useState, type ReactElement } from 'react';
import type { BodyOf } from '#client/data/http.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import type { Job } from '#shared/identity/staff.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { ROLE_LABELS } from '../role-labels.ts';

const CHOICES = [
  { value: 'editor', label: ROLE_LABELS.editor },
  { value: 'counter', label: ROLE_LABELS.counter },
] as const;

const DUTIES = {
  editor: 'Changes content, the catalogue and prices, for every shop.',
  counter: 'Handles orders and marks what has sold out, in one shop.',
};

/** The fields for a role and its shop, and the job that they now describe. */
export function useJobFields(
  shops: Shop[],
  initial?: Job,
): { job: BodyOf<'PATCH /api/staff/:userId'>; fields: ReactElement } {
  const [role, setRole] = useState(initial?.role ?? 'editor');
  const [shopId, setShopId] = useState(initial?.shopId ?? shops[0]?.id ?? '');

  const fields = (
    <>
      <ChoiceGroup
        label="Role"
        hint={DUTIES[role]}
        choices={CHOICES}
        value={role}
        onChange={setRole}
      />
      {role === 'counter' && shops.length > 1 && (
        <SelectField label="Shop" value={shopId} onChange={({ target }) => setShopId(target.value)}>
          {shops.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
  return { job: role === 'counter' ? { role, shopId } : { role }, fields };
}
