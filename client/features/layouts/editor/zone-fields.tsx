import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { useSelling } from '#client/data/selling.ts';
import type { PlayedFeed } from '#client/stage/zones/zones.tsx';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { SHOWN, type Zone } from '#shared/layouts/layout.ts';
import styles from './editor.module.css';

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
}

/** What each zone shows. */
export function ZoneFields(props: ZoneFieldsProps): ReactElement {
  const { zones, feeds, playing, hasTried, onChange } = props;
  const isSelling = useSelling();
  const [addingFor, setAddingFor] = useState<string>();

  /** A feed's id is never one of the words for numbers. */
  function give(zoneId: string, value: string): void {
    const shows = SHOWN.find((each) => each === value);
    const content = { shows, feedId: shows ? undefined : value };
    onChange(zones.map((zone) => (zone.id === zoneId ? { ...zone, ...content } : zone)));
  }

  return (
    <>
      {zones.map(({ id, feedId, shows }, place) => {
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
            {shows && <p className="hint">{t('The preview shows sample numbers.')}</p>}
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
