import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { useIsLimited } from '#client/data/session/session.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { countOrientations } from '#shared/screens/orientation.ts';
import type { Screen, ShopSetting } from '#shared/screens/screen.ts';
import type { SurveyedShop } from '#shared/screens/survey.ts';
import { useLayouts } from '../use-layouts.ts';
import { useSetInShop } from './set-in-shop.ts';
import { useShowsField, type Shows } from './shows-field.tsx';

function settingFor({ feedId, layoutId = null }: Shows): ShopSetting {
  return feedId ? { kind: 'change-feed', feedId } : { kind: 'change-layout', layoutId };
}

/** A business with no layouts is not told of them here. */
function titlesFor(hasLayouts: boolean): Record<'title' | 'submitLabel', string> {
  return hasLayouts
    ? { title: t('Change feed or layout'), submitLabel: t('Save') }
    : { title: t('Change feed'), submitLabel: t('Change feed') };
}

export function ScreenShowsDialog({
  screen,
  onClose,
}: Closable & { screen: Screen }): ReactElement {
  const { field, shows } = useShowsField({ ...screen, orientations: countOrientations([screen]) });
  const hasLayouts = useLayouts().length > 0 && screen.role !== 'kiosk';
  const save = (): Promise<unknown> =>
    api('POST /api/screens/:screenId/actions', { screenId: screen.id, body: settingFor(shows) });
  return (
    <FormDialog {...titlesFor(hasLayouts)} onSubmit={save} onClose={onClose}>
      <p>{t('For the screen “{name}”.', { name: screen.name })}</p>
      {field}
      <ManagerHint hasLayouts={hasLayouts} />
    </FormDialog>
  );
}

type ShopProps = Closable & { shop: SurveyedShop };

export function ShopShowsDialog({ shop, onClose }: ShopProps): ReactElement {
  const setInShop = useSetInShop();
  const hasLayouts = useLayouts().length > 0;
  const { feedId, layoutId, orientations, hasLayouts: offersNoLayout } = shop;
  const options = { feedId, layoutId, orientations, offersNoLayout };
  const { field, shows } = useShowsField({ role: 'display', ...options });
  const save = (): Promise<unknown> => setInShop(shop, settingFor(shows));
  return (
    <FormDialog {...titlesFor(hasLayouts)} onSubmit={save} onClose={onClose}>
      <p>{t('For the screens at {shop}.', { shop: shop.name })}</p>
      {field}
      <p className="hint">
        {t(
          shows.feedId
            ? 'Displays, kiosks and walls will play only this feed. Pickup screens stay as they are.'
            : 'Kiosks, pickup screens and walls stay as they are.',
        )}
      </p>
      <ManagerHint hasLayouts={hasLayouts} />
    </FormDialog>
  );
}

function ManagerHint({ hasLayouts }: { hasLayouts: boolean }): ReactElement | false {
  return (
    useIsLimited() && (
      <p className="hint">
        {t(
          hasLayouts
            ? 'If you switch every screen away from a feed or layout that the owner chose, it may leave this list.'
            : 'If you switch every screen away from a feed that the owner chose, it may leave this list.',
        )}
      </p>
    )
  );
}

export function ShopDarkDialog({ shop, onClose }: ShopProps): ReactElement {
  const setInShop = useSetInShop();
  const { darkCount, tally } = shop;
  const [choice, setChoice] = useState<'dark' | 'on'>('dark');
  const isDarkWhenClosed = choice === 'dark';
  return (
    <FormDialog
      title={t('When the shop is closed')}
      submitLabel={t('Save')}
      onSubmit={() => setInShop(shop, { kind: 'change-dark', isDarkWhenClosed })}
      onClose={onClose}
    >
      <ChoiceGroup
        label={t('Every screen at {shop}', { shop: shop.name })}
        hint={t('Set to go dark at present: {darkCount, number} of {total, number}.', {
          darkCount,
          total: tally.total,
        })}
        choices={[
          { value: 'dark', label: t('Goes dark') },
          { value: 'on', label: t('Stays on') },
        ]}
        value={choice}
        onChange={setChoice}
      />
      {isDarkWhenClosed && !shop.openingHours && <NoHours shop={shop.name} />}
    </FormDialog>
  );
}

export function NoHours({ shop }: { shop: string }): ReactElement {
  return (
    <Message tone="warning">
      {t('{shop} has no opening hours yet, so it never closes and nothing will go dark.', { shop })}
    </Message>
  );
}
