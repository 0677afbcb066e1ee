import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { useApi } from '#client/data/use-api.ts';
import { NamedSelect } from '#client/ui/fields/named-select.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { layoutOn } from '#shared/screens/layout-on.ts';
import { countOrientations } from '#shared/screens/orientation.ts';
import { useScreensPage } from '../page-context.ts';
import { useLayouts } from '../use-layouts.ts';
import { AddScreenDialog } from './add-screen-dialog.tsx';
import { useSetInShop } from './set-in-shop.ts';
import { AboutLayout } from './shows-field.tsx';

/** For someone who comes from a layout, and has yet to say where it goes. */
export function PutLayoutDialog(props: Closable & { layoutId: string }): ReactElement | null {
  const { layoutId, onClose } = props;
  const { shops } = useScreensPage().survey;
  const layout = useLayouts().find(({ id }) => id === layoutId);
  const { data: screens, error } = useApi('GET /api/screens');
  const [chosenId, choose] = useState<string>();
  const [setInShop, toast] = [useSetInShop(), useToast()];
  if (error) return <Message tone="error">{error}</Message>;
  if (!layout || !screens) return null;

  const able = screens.filter(({ role, wall }) => role !== 'kiosk' && !wall);
  const places = shops.flatMap((shop) => {
    const own = able.filter(({ shopId }) => shopId === shop.id);
    const displays = own.filter(({ role }) => role === 'display');
    const each = own.map((screen) => ({
      id: screen.id,
      name: shops.length > 1 ? `${screen.name} · ${shop.name}` : screen.name,
      screens: [screen],
    }));
    const name = t('Every display at {shop}', { shop: shop.name });
    return displays.length > 1 ? [...each, { id: shop.id, name, screens: displays }] : each;
  });
  const usualRole = layout.zones.some(({ shows }) => shows === 'pickup') ? 'pickup' : 'display';
  const wantedId = chosenId ?? able.find(({ role }) => role === usualRole)?.id;
  const place = places.find(({ id }) => id === wantedId) ?? places[0];
  if (!place) return <AddScreenDialog layoutId={layoutId} onClose={onClose} />;

  const save = async (): Promise<void> => {
    const shop = shops.find(({ id }) => id === place.id);
    if (shop) return setInShop(shop, { kind: 'change-layout', layoutId });
    await api('PATCH /api/screens/:screenId', { screenId: place.id, body: { layoutId } });
    toast({
      text: t('{name} has the layout “{layout}”', { name: place.name, layout: layout.name }),
    });
  };

  return (
    <FormDialog
      title={t('Show “{layout}”', { layout: layout.name })}
      submitLabel={t('Save')}
      onSubmit={save}
      onClose={onClose}
    >
      <NamedSelect label={t('Screen')} of={places} value={place.id} onChoose={choose} />
      <AboutLayout
        layout={layoutOn(place.screens[0]?.role, layout)}
        orientations={countOrientations(place.screens)}
      />
    </FormDialog>
  );
}
