import { Plus, Settings2, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { useWorkspace } from '../workspace.ts';
import { DialogButton } from './dialog-button.tsx';
import styles from './feed-bar.module.css';
import { NewFeedDialog } from './new-feed-dialog.tsx';
import { RemoveDialog } from './remove-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

export function FeedTools({ feed }: { feed: EditableFeed }): ReactElement {
  const { feeds } = useWorkspace();
  const { timeZone } = useUser();
  // A lone feed needs no name, and follows the account's zone unless it was given another.
  const hasSettings = feeds.length > 1 || feed.timeZone !== timeZone;
  return (
    <div className={styles.tools}>
      {hasSettings && (
        <DialogButton label="Settings" icon={Settings2} feed={feed} dialog={SettingsDialog} />
      )}
      {!feed.isMain && (
        <DialogButton label="Remove" icon={Trash2} feed={feed} dialog={RemoveDialog} />
      )}
      <DialogButton label="Add a feed" icon={Plus} feed={feed} dialog={NewFeedDialog} />
    </div>
  );
}
