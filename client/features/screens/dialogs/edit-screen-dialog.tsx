import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { ChoiceGroup, type Choice } from '#client/ui/fields/choice-group.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { ROTATIONS } from '#shared/screens/limits.ts';
import { countOrientations } from '#shared/screens/orientation.ts';
import type { Screen } from '#shared/screens/screen.ts';
import { changesTo } from './changes-to.ts';
import styles from './dialogs.module.css';
import { useShopField } from './shop-field.tsx';
import { NoHours } from './shows-dialogs.tsx';
import { useShowsField } from './shows-field.tsx';

const turnBy = (degrees: number): Choice<string> => ({
  value: String(degrees),
  label: `${degrees}°`,
  picture: (
    <span className={styles.turn} style={{ rotate: `${degrees}deg` }} aria-hidden>
      {t('sample letter|A')}
    </span>
  ),
});

export function EditScreenDialog({ screen, onClose }: Closable & { screen: Screen }): ReactElement {
  const [rotation, setRotation] = useState(String(screen.rotation));
  const [isDarkWhenClosed, setDarkWhenClosed] = useState(screen.isDarkWhenClosed);
  const [playsSound, setPlaysSound] = useState(screen.playsSound);
  const [tickets, setTickets] = useState(screen.tickets);
  const degrees = ROTATIONS.find((each) => String(each) === rotation) ?? screen.rotation;
  const orientations = countOrientations([{ ...screen, rotation: degrees }]);
  const { field: shopField, shop } = useShopField(screen.shopId);
  const { field: showsField, shows } = useShowsField({ ...screen, orientations });
  const { wall } = screen;

  function save(read: ReadField): Promise<unknown> {
    const own = { name: read('name'), rotation: degrees, playsSound, tickets };
    const shared = { shopId: shop?.id, layoutId: null, ...shows, isDarkWhenClosed };
    const body = changesTo({ tickets: undefined, ...screen }, wall ? own : { ...own, ...shared });
    return api('PATCH /api/screens/:screenId', { screenId: screen.id, body });
  }

  return (
    <FormDialog title={t('Edit screen')} submitLabel={t('Save')} onSubmit={save} onClose={onClose}>
      <TextField label={t('Name')} name="name" defaultValue={screen.name} autoComplete="off" />
      {wall ? (
        <p className="note">
          {t(
            'What it shows and going dark are set for the whole wall “{wall}”. To move it to another shop, take it off the wall first.',
            {
              wall: wall.name,
            },
          )}
        </p>
      ) : (
        <>
          {shopField}
          {showsField}
        </>
      )}
      <ChoiceGroup
        label={t('Rotation')}
        hint={t(
          'Turns the picture clockwise, for a TV that hangs on its side. A Samsung TV’s own browser may then show videos black, yet count them as played. If so, choose 0° and turn the picture in the TV’s settings, or plug in a player such as a Raspberry Pi.',
        )}
        choices={ROTATIONS.map(turnBy)}
        value={rotation}
        onChange={setRotation}
      />
      {!wall && (
        <Checkbox
          label={t('Go dark outside opening hours')}
          checked={isDarkWhenClosed}
          onChange={setDarkWhenClosed}
        />
      )}
      {!wall && isDarkWhenClosed && shop && !shop.openingHours && <NoHours shop={shop.name} />}
      {(screen.role !== 'pickup' || shows.layoutId) && (
        <Checkbox
          label={t('Play videos with sound')}
          checked={playsSound}
          onChange={setPlaysSound}
        />
      )}
      {screen.role === 'kiosk' && (
        <ChoiceGroup
          label={t('Print the customer’s ticket')}
          hint={t(
            'Needs an 80 mm printer at the kiosk, and Chrome started with --kiosk-printing. Without that, customers are shown the browser’s print dialog.',
          )}
          choices={[
            { value: 'off', label: t('Never') },
            { value: 'on-request', label: t('On request') },
            { value: 'automatic', label: t('Always') },
          ]}
          value={tickets ?? 'off'}
          onChange={setTickets}
        />
      )}
    </FormDialog>
  );
}
