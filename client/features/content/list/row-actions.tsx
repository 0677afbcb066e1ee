import { CopyPlus, FolderInput, Pause, Pencil, Play, Send, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import type { Feed, FeedItem } from '#shared/feed/feed.ts';
import { useWorkspace } from '../workspace.ts';
import { CopyDialog } from './copy-dialog.tsx';
import { useListActions } from './use-list-actions.ts';

const STATUS_CHANGES = {
  draft: { label: msg('Publish'), icon: Send, to: 'active' },
  active: { label: msg('Pause'), icon: Pause, to: 'paused' },
  paused: { label: msg('Resume'), icon: Play, to: 'active' },
} as const;

export interface RowActionsProps {
  feed: Feed;
  item: FeedItem;
  onRemove: () => void;
}

export function RowActions({ feed, item, onRemove }: RowActionsProps): ReactElement {
  const { feeds, edit } = useWorkspace();
  const { setStatus, duplicate } = useListActions(feed.id);
  const [isCopying, setCopying] = useState(false);
  const copy = { label: t('Copy to…'), icon: FolderInput, run: () => setCopying(true) };
  const { title } = item.content;
  const { label, icon, to } = STATUS_CHANGES[item.status];
  return (
    <>
      <IconButton icon={Pencil} label={t('Edit {title}', { title })} onClick={() => edit(item)} />
      <IconButton
        icon={Trash2}
        label={t('Remove {title}', { title })}
        // The second half of a double click lands on the row that has just moved up.
        onClick={({ detail }) => detail < 2 && onRemove()}
      />
      <MoreActions
        label={t('More for {title}', { title })}
        actions={[
          { label: t(label), icon, run: () => void setStatus(item, to) },
          { label: t('Duplicate'), icon: CopyPlus, run: () => void duplicate(item) },
          ...(feeds.length > 1 ? [copy] : []),
        ]}
      />
      {isCopying && <CopyDialog from={feed} item={item} onClose={() => setCopying(false)} />}
    </>
  );
}
