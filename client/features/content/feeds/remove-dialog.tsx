import type { ReactElement } from 'react';
import { FormDialog } from '#client/common/forms/form-dialog.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { useWorkspace } from '../workspace.ts';
import type { FeedDialogProps } from './dialog-button.tsx';
import { removeFeed } from './requests.ts';

export function RemoveDialog({ feed, onClose }: FeedDialogProps): ReactElement {
  const { store, select } = useWorkspace();
  const toast = useToast();

  async function remove(): Promise<void> {
    await removeFeed(store, feed.id);
    select(undefined, { replace: true });
    toast({ text: `Removed the feed “${feed.name}”` });
  }

  return (
    <FormDialog
      title="Remove this feed?"
      submitLabel="Remove"
      isDangerous
      onClose={onClose}
      onSubmit={remove}
    >
      <p>
        “<bdi>{feed.name}</bdi>” and everything in it will be removed. This cannot be undone.
      </p>
    </FormDialog>
  );
}
