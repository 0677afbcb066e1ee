import type { ReactElement } from 'react';
import { FormDialog } from '#client/common/forms/form-dialog.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { TimeZoneField } from '#client/ui/fields/time-zone-field.tsx';
import { useWorkspace } from '../workspace.ts';
import type { FeedDialogProps } from './dialog-button.tsx';
import { createFeed } from './requests.ts';

export function NewFeedDialog({ feed, onClose }: FeedDialogProps): ReactElement {
  const { store, select } = useWorkspace();
  return (
    <FormDialog
      title="Add a feed"
      submitLabel="Add feed"
      onClose={onClose}
      onSubmit={async (read) =>
        select(await createFeed(store, { name: read('name'), timeZone: read('timeZone') }))
      }
    >
      <p>Another feed lets some screens show something else. It plays only on paired screens.</p>
      <TextField label="Name" name="name" autoComplete="off" required data-autofocus />
      <TimeZoneField current={feed.timeZone} />
    </FormDialog>
  );
}
