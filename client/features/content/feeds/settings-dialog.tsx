import { useState, type ReactElement } from 'react';
import { FormDialog } from '#client/common/forms/form-dialog.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { TimeZoneField } from '#client/ui/fields/time-zone-field.tsx';
import { useWorkspace } from '../workspace.ts';
import type { FeedDialogProps } from './dialog-button.tsx';
import { changeFeed } from './requests.ts';

const FIELDS = ['name', 'timeZone'] as const;

export function SettingsDialog({ feed, onClose }: FeedDialogProps): ReactElement {
  const { store } = useWorkspace();
  const [initial] = useState(feed);

  // Only what was changed here is sent, so that a colleague's change to the rest stays.
  async function save(read: ReadField): Promise<void> {
    const changed = FIELDS.filter((field) => read(field) !== initial[field]);
    if (changed.length === 0) return;
    const settings = Object.fromEntries(changed.map((field) => [field, read(field)]));
    await changeFeed(store, feed.id, settings);
  }

  return (
    <FormDialog title="Feed settings" submitLabel="Save" onClose={onClose} onSubmit={save}>
      <TextField
        label="Name"
        name="name"
        defaultValue={initial.name}
        autoComplete="off"
        required
        data-autofocus
      />
      <TimeZoneField
        current={initial.timeZone}
        hint="Items keep the times you typed: 9:00 stays 9:00 in the new zone."
      />
    </FormDialog>
  );
}
