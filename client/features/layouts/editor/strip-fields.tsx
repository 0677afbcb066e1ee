import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { SourceAddress } from '#client/content-types/form/source-address.tsx';
import { api } from '#client/data/http.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { ToggleGroup } from '#client/ui/fields/choice-group.tsx';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
import type { StripOptions } from '#shared/layouts/layout.ts';

const NEW_ADDRESS = '+';

interface StripFieldsProps {
  strip: StripOptions | null;
  onChange: (strip: StripOptions | null) => void;
}

export function StripFields({ strip, onChange }: StripFieldsProps): ReactElement {
  // So that switching it off and on again loses nothing.
  const [last, setLast] = useState<StripOptions>({ hasLogo: true, hasClock: true, hasDate: true });
  if (strip && strip !== last) setLast(strip);
  const parts = [
    { value: 'hasLogo', label: t('Logo') },
    { value: 'hasClock', label: t('Clock') },
    { value: 'hasDate', label: t('Date') },
  ] as const;

  return (
    <>
      <p className="note">
        {t('The strip comes up for a message and goes again, unless you keep it on.')}
      </p>
      <Checkbox
        label={t('Keep the strip on')}
        checked={strip !== null}
        onChange={(isOn) => onChange(isOn ? last : null)}
      />
      {strip && (
        <>
          <ToggleGroup
            label={t('On the strip')}
            choices={parts}
            values={parts.map(({ value }) => value).filter((part) => strip[part])}
            onChange={(on) =>
              onChange({
                ...strip,
                ...Object.fromEntries(parts.map(({ value }) => [value, on.includes(value)])),
              })
            }
          />
          <HeadlinesField
            sourceId={strip.sourceId}
            onChange={(sourceId) => onChange({ ...strip, sourceId })}
          />
        </>
      )}
    </>
  );
}

interface HeadlinesFieldProps {
  sourceId?: string;
  onChange: (sourceId?: string) => void;
}

function HeadlinesField({ sourceId = '', onChange }: HeadlinesFieldProps): ReactElement {
  const news = useTopic('sources').snapshot?.filter(({ kind }) => kind === 'news') ?? [];
  const [isAdding, setAdding] = useState(false);
  const [addedId, setAddedId] = useState<string>();
  // By way of an effect, so that a late reply finds the layout as it is then.
  const take = useEffectEvent(choose);
  useEffect(() => (addedId ? take(addedId) : undefined), [addedId]);

  function choose(value: string): void {
    setAdding(value === NEW_ADDRESS);
    setAddedId(undefined);
    if (value !== NEW_ADDRESS) onChange(value || undefined);
  }

  return (
    <>
      <SelectField
        label={t('Headlines')}
        hint={t('They give way while a message runs.')}
        value={isAdding ? NEW_ADDRESS : sourceId}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{t('No headlines')}</option>
        <NamedOptions of={news} />
        <option value={NEW_ADDRESS}>{t('A new address…')}</option>
      </SelectField>
      {isAdding && (
        <SourceAddress
          kind="news"
          send={async (url) =>
            setAddedId((await api('POST /api/sources', { body: { kind: 'news', url } })).id)
          }
        />
      )}
    </>
  );
}
