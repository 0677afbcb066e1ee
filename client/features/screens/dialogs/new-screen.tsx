import { useState, type ReactElement } from 'react';
import { nextScreenName } from '#client/data/fleet/pairing.ts';
import { useSelling } from '#client/data/selling.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { SCREEN_ROLES } from '#shared/screens/limits.ts';
import type { NewScreen, ScreenRole } from '#shared/screens/screen.ts';
import { useScreensPage } from '../page-context.ts';
import { ROLES } from '../roles.ts';
import { useShopField } from './shop-field.tsx';
import { useShowsField, type Shows } from './shows-field.tsx';

export type Place = Shows & { shopId?: string };

interface NewScreenForm {
  fields: ReactElement;
  readScreen: (read: ReadField) => NewScreen;
}

/** What is asked about a new screen, whether it comes by a code or by a link. */
export function useNewScreen(place: Place): NewScreenForm {
  const { survey } = useScreensPage();
  const isSelling = useSelling();
  const [role, setRole] = useState<ScreenRole>('display');
  // It stays as the count goes up, so that a second try after a lost reply is the same request.
  const [usualName] = useState(() => nextScreenName(survey.tally));
  const { field: shopField, shop } = useShopField(place.shopId);
  const { field: showsField, shows } = useShowsField({ ...place, role });

  return {
    readScreen: (read) => ({
      name: read('name').trim() || usualName,
      role,
      shopId: shop?.id,
      ...shows,
    }),
    fields: (
      <>
        <TextField
          label={t('Name')}
          name="name"
          placeholder={usualName}
          hint={t('Optional. Where it is, such as Window or Entrance.')}
          autoComplete="off"
        />
        {isSelling && (
          <ChoiceGroup
            label={t('Use as')}
            hint={t(ROLES[role].hint)}
            choices={SCREEN_ROLES.map((value) => ({ value, label: t(ROLES[value].label) }))}
            value={role}
            onChange={setRole}
          />
        )}
        {shopField}
        {showsField}
      </>
    ),
  };
}
