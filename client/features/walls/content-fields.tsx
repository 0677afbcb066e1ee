import type { ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Survey } from '#shared/screens/survey.ts';
import { ContentPreview } from './content-preview.tsx';
import type { WallDraft } from './use-wall-draft.ts';

interface ContentFieldsProps {
  wall: WallDraft;
  shopId: string;
  feeds: Survey['playable'];
}

export function ContentFields({ wall, shopId, feeds }: ContentFieldsProps): ReactElement {
  const { edit, settings, panels, shape } = wall;
  const { feedId, layoutId, soundScreenId, isDarkWhenClosed } = settings;
  const layouts = useTopic('layouts').snapshot ?? [];
  const layout = layouts.find(({ id }) => id === layoutId);
  const chosen = layoutId ?? feedId;
  const isListed = [...feeds, ...layouts].some(({ id }) => id === chosen);

  function choose(id: string): void {
    const isLayout = layouts.some((each) => each.id === id);
    edit(isLayout ? { layoutId: id } : { feedId: id, layoutId: null });
  }

  return (
    <>
      {(layout || !layoutId) && <ContentPreview {...{ shape, shopId, feedId, layout }} />}
      <SelectField
        label={t('Feed or layout')}
        hint={t(
          'A picture covers the whole wall if its size is set to Fill. A video is cropped where it would leave much of the wall empty.',
        )}
        value={chosen}
        onChange={({ target }) => choose(target.value)}
      >
        {!isListed && (
          <option value={chosen} disabled>
            {t('What it plays now')}
          </option>
        )}
        <optgroup label={t('Feeds')}>
          <NamedOptions of={feeds} />
        </optgroup>
        {layouts.length > 0 && (
          <optgroup label={t('Layouts')}>
            <NamedOptions of={layouts} />
          </optgroup>
        )}
      </SelectField>
      <SelectField
        label={t('Sound comes from')}
        hint={t('Only one screen plays sound, since several would echo.')}
        value={soundScreenId ?? ''}
        onChange={({ target }) => edit({ soundScreenId: target.value || null })}
      >
        <option value="">{t('No screen')}</option>
        <NamedOptions of={panels.filter((panel) => panel !== undefined)} />
      </SelectField>
      <Checkbox
        label={t('Go dark outside opening hours')}
        checked={isDarkWhenClosed}
        onChange={(isDark) => edit({ isDarkWhenClosed: isDark })}
      />
    </>
  );
}
