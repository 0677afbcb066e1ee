import type { LucideIcon } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import type { EditableFeed } from '#shared/feed/feed.ts';

export interface FeedDialogProps extends Closable {
  feed: EditableFeed;
}

interface DialogButtonProps {
  label: string;
  icon: LucideIcon;
  feed: EditableFeed;
  dialog: ComponentType<FeedDialogProps>;
}

/** Opens a dialog about one feed. It closes if another takes that feed's place. */
export function DialogButton(props: DialogButtonProps): ReactElement {
  const { label, icon, feed, dialog: FeedDialog } = props;
  const [openFor, setOpenFor] = useState<string>();
  if (openFor && openFor !== feed.id) setOpenFor(undefined);
  return (
    <>
      <Button variant="quiet" icon={icon} onClick={() => setOpenFor(feed.id)}>
        {label}
      </Button>
      {openFor === feed.id && <FeedDialog feed={feed} onClose={() => setOpenFor(undefined)} />}
    </>
  );
}
