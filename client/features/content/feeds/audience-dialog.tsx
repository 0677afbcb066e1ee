import { useState, type ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { FormDialog } from '#client/common/forms/form-dialog.tsx';
import { useWorkspace } from '../workspace.ts';
import type { FeedDialogProps } from './dialog-button.tsx';
import { changeFeed } from './requests.ts';

const CHOICES = [
  { value: 'anyone', label: 'Anyone' },
  { value: 'paired', label: 'Paired screens only' },
] as const;

const EFFECTS = {
  anyone:
    'Anyone who knows your business name can watch, as can your paired screens. A TV needs only the private feed URL.',
  paired:
    'The private feed URL stops working, and any TV that uses it stops playing at once. Paired screens carry on.',
};

export function AudienceDialog({ feed, onClose }: FeedDialogProps): ReactElement {
  const { store } = useWorkspace();
  const [audience, setAudience] = useState<keyof typeof EFFECTS>(
    feed.isPublic ? 'anyone' : 'paired',
  );
  return (
    <FormDialog
      title="Who can watch"
      submitLabel="Save"
      onClose={onClose}
      onSubmit={() => changeFeed(store, feed.id, { isPublic: audience === 'anyone' })}
    >
      <ChoiceGroup
        label="Who can watch"
        hideLabel
        hint={EFFECTS[audience]}
        choices={CHOICES}
        value={audience}
        onChange={setAudience}
      />
    </FormDialog>
  );
}
