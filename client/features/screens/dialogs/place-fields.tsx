import { useState, type ReactElement } from 'react';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NamedSelect } from '#client/ui/fields/named-select.tsx';
import { t } from '#client/ui/language/t.ts';
import type { ScreenRole } from '#shared/screens/screen.ts';
import { useScreensPage } from '../page-context.ts';

export interface Place {
  shopId?: string;
  feedId?: string;
}

/** A screen's shop and feed. Where there is only one, there is nothing to ask. */
export function PlaceFields({ role, shopId, feedId }: Place & { role: ScreenRole }): ReactElement {
  const { survey } = useScreensPage();
  return (
    <>
      <NameChoice label={t('Shop')} name="shopId" choices={survey.shops} current={shopId} />
      {role !== 'pickup' && (
        <NameChoice label={t('Feed')} name="feedId" choices={survey.playable} current={feedId} />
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

export function NameChoice(props: NameChoiceProps): ReactElement | null {
  const { label, name, choices, current } = props;
  const [chosen, choose] = useState(current);
  const value = (choices.find(({ id }) => id === chosen) ?? choices[0])?.id ?? '';
  if (choices.length < 2) return null;
  return <NamedSelect label={label} name={name} of={choices} value={value} onChoose={choose} />;
}
