import { CopyPlus, Pause, Pencil, Play, Send, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import { MoreActions } from '#client/ui/more-actions.tsx';
import type { FeedItem } from '#shared/feed/feed.ts';
import { useWorkspace } from '../workspace.ts';
import { useListActions } from './use-list-actions.ts';

const STATUS_CHANGES = {
  draft: { label: 'Publish', icon: Send, to: 'active' },
  active: { label: 'Pause', icon: Pause, to: 'paused' },
  paused: { label: 'Resume', icon: Play, to: 'active' },
} as const;

export function RowActions({
  item,
  onRemove,
}: {
  item: FeedItem;
  onRemove: () => void;
}): ReactElement {
  const { store, edit } = useWorkspace();
  const { setStatus, duplicate } = useListActions(store);
  const { title } = item.content;
  const { label, icon, to } = STATUS_CHANGES[item.status];
  return (
    <>
      <IconButton icon={Pencil} label={`Edit ${title}`} onClick={() => edit(item)} />
      <IconButton
        icon={Trash2}
        label={`Remove ${title}`}
        // The second half of a double click lands on the row that has just moved up.
        onClick={({ detail }) => detail < 2 && onRemove()}
      />
      <MoreActions
        label={`More for ${title}`}
        actions={[
          { label, icon, run: () => void setStatus(item, to) },
          { label: 'Duplicate', icon: CopyPlus, run: () => void duplicate(item) },
        ]}
      />
    </>
  );
}
