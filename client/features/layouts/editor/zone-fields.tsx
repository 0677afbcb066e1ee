import { Columns2, Plus, Rows2, Trash2 } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { useSelling } from '#client/data/selling.ts';
import type { PlayedFeed } from '#client/stage/zones/zones.tsx';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { MoreActions, type Action } from '#client/ui/buttons/menu.tsx';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { ACROSS, DOWN, type Axis } from '#shared/layouts/geometry.ts';
import { SHOWN, type Zone } from '#shared/layouts/layout.ts';
import { halvesOf, maySplit, without } from '#shared/layouts/splitting.ts';
import styles from './editor.module.css';

/** Of the screen's area. Below this, a message of some length no longer fits. */
const SMALL_ZONE_PERCENT = 15;

export interface NamedFeed {
  id: string;
  name: string;
}

interface ZoneFieldsProps {
  zones: Zone[];
  feeds: readonly NamedFeed[];
  playing: PlayedFeed[];
  /** Whether a zone with nothing in it has stopped a save. */
  hasTried: boolean;
  onChange: (zones: Zone[]) => void;
  /** Moves the focus to a zone's field. */
  onPick: (place: number) => void;
}

/** What each zone shows, and the ways to split or remove it. */
export function ZoneFields(props: ZoneFieldsProps): ReactElement {
  const { zones, feeds, playing, hasTried, onChange, onPick } = props;
  const isSelling = useSelling();
  const [addingFor, setAddingFor] = useState<string>();

  /** A feed's id is never one of the words for numbers. */
  function give(zoneId: string, value: string): void {
    const shows = SHOWN.find((each) => each === value);
    const content = { shows, feedId: shows ? undefined : value };
    onChange(zones.map((zone) => (zone.id === zoneId ? { ...zone, ...content } : zone)));
  }

  function rearrange(next: Zone[], focusOn: number): void {
    flushSync(() => onChange(next));
    onPick(focusOn);
  }

  /** The new zone comes last, so that the others keep their numbers. */
  function split(zone: Zone, axis: Axis): void {
    const [kept, added] = halvesOf(zone, axis);
    const others = zones.map((each) => (each === zone ? { ...zone, ...kept } : each));
    rearrange([...others, { id: nanoid(), ...added }], zones.length);
  }

  function actionsFor(zone: Zone): Action[] {
    const splits = [
      { axis: ACROSS, label: t('Split left and right'), icon: Columns2 },
      { axis: DOWN, label: t('Split top and bottom'), icon: Rows2 },
    ];
    const remove = (): void => rearrange(without(zones, zone), 0);
    return [
      ...splits
        .filter(({ axis }) => maySplit(zones, zone, axis))
        .map(({ axis, label, icon }) => ({ label, icon, run: () => split(zone, axis) })),
      ...(zones.length > 1 ? [{ label: t('Remove this zone'), icon: Trash2, run: remove }] : []),
    ];
  }

  return (
    <>
      {zones.map((each, place) => {
        const { id, feedId, shows, width, height } = each;
        const actions = actionsFor(each);
        const zone = place + 1;
        const value = shows ?? feeds.find((feed) => feed.id === feedId)?.id ?? '';
        const isEmpty = playing.find((feed) => feed.id === feedId)?.programme.slots.length === 0;
        return (
          <div key={id} className={styles.zone}>
            <SelectField
              label={t('Zone {zone}', { zone })}
              error={hasTried && !value ? t('Zone {zone} needs a feed.', { zone }) : undefined}
              value={value}
              onChange={({ target }) => give(id, target.value)}
            >
              <option value="" disabled>
                {t('Choose a feed…')}
              </option>
              <optgroup label={t('Feeds')}>
                <NamedOptions of={feeds} />
              </optgroup>
              <optgroup label={t('Numbers')}>
                <option value="calls">{t('Called numbers')}</option>
                {(isSelling || shows === 'pickup') && (
                  <option value="pickup">{t('Order numbers')}</option>
                )}
              </optgroup>
            </SelectField>
            <IconButton
              variant="secondary"
              icon={Plus}
              label={t('New feed for zone {zone}', { zone })}
              onClick={() => setAddingFor(id)}
            />
            {actions.length > 0 && (
              <MoreActions label={t('Split or remove zone {zone}', { zone })} actions={actions} />
            )}
            {shows && <p className="hint">{t('The preview shows sample numbers.')}</p>}
            {feedId && !isEmpty && (width * height) / 100 < SMALL_ZONE_PERCENT && (
              <p className="hint">
                {t(
                  'A small zone leaves out words that would be too small to read. Keep its texts short, and check them in the preview.',
                )}
              </p>
            )}
            {isEmpty && (
              <p className="hint">
                {rich('This feed has nothing to play, so your brand shows. <a>Add content</a>', {
                  // In a tab of its own, so that unsaved work stays and the preview follows.
                  a: (text) => (
                    <Link to={`/content?feed=${feedId}`} target="_blank">
                      {text}
                    </Link>
                  ),
                })}
              </p>
            )}
          </div>
        );
      })}
      {addingFor && (
        <NewFeedDialog
          onAdded={(feedId) => give(addingFor, feedId)}
          onClose={() => setAddingFor(undefined)}
        />
      )}
    </>
  );
}

function NewFeedDialog(props: Closable & { onAdded: (feedId: string) => void }): ReactElement {
  return (
    <FormDialog
      title={t('Add a feed')}
      submitLabel={t('Add feed')}
      onClose={props.onClose}
      onSubmit={async (read) =>
        props.onAdded((await api('POST /api/feeds', { body: { name: read('name') } })).id)
      }
    >
      <TextField label={t('Name')} name="name" autoComplete="off" required data-autofocus />
    </FormDialog>
  );
}
