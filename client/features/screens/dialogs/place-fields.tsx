import type { ReactElement } from 'react';
import type { LiveSurvey } from '#client/data/fleet/fleet.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { playsFeed } from '#shared/screens/delivery.ts';
import type { ScreenRole } from '#shared/screens/screen.ts';

interface Place {
  shopId?: string;
  feedId?: string;
}

interface PlaceFieldsProps extends Place {
  survey: LiveSurvey;
  role: ScreenRole;
}

/** A screen's shop and feed. Where there is only one, there is nothing to ask. */
export function PlaceFields({ survey, role, shopId, feedId }: PlaceFieldsProps): ReactElement {
  return (
    <>
      <NameChoice label="Shop" name="shopId" choices={survey.shops} current={shopId} />
      {playsFeed({ role }) && (
        <NameChoice label="Feed" name="feedId" choices={survey.feeds} current={feedId} />
      )}
    </>
  );
}

export function readPlace(read: ReadField): Place {
  return { shopId: read('shopId') || undefined, feedId: read('feedId') || undefined };
}

interface NameChoiceProps {
  label: string;
  name: string;
  choices: readonly { id: string; name: string }[];
  current?: string;
}

export function NameChoice({
  label,
  name,
  choices,
  current,
}: NameChoiceProps): ReactElement | null {
  if (choices.length < 2) return null;
  return (
    <SelectField label={label} name={name} defaultValue={current}>
      {choices.map((choice) => (
        <option key={choice.id} value={choice.id}>
          {choice.name}
        </option>
      ))}
    </SelectField>
  );
}
