import { nanoid } from 'nanoid';
import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { findFeed } from '#client/data/live/known-feeds.ts';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { Refusal } from '#shared/core/refusal.ts';
import { changeZone } from '#shared/feed/change-zone.ts';
import type { Feed, FeedItem } from '#shared/feed/feed.ts';
import { answerIfSoon } from '../feed-store.ts';
import { useWorkspace } from '../workspace.ts';

interface CopyDialogProps extends Closable {
  from: Feed;
  item: FeedItem;
}

export function CopyDialog({ from, item, onClose }: CopyDialogProps): ReactElement {
  const { store, feeds } = useWorkspace();
  const toast = useToast();
  const { title } = item.content;

  // An operation like any other, so it takes edits that are not yet saved, and waits out an outage.
  async function copyTo(feedId: string): Promise<void> {
    const to = findFeed(feeds, feedId);
    if (!to) throw new Refusal('feed-not-found');
    const [{ content, status, expiresAt } = item] = changeZone([item], from.timeZone, to.timeZone);
    const answer = store
      .getState()
      .apply(to.id, { kind: 'restore', itemId: nanoid(), item: { content, status, expiresAt } });

    const outcome = await answerIfSoon(store, answer);
    if (outcome) throw outcome;
    void answer.then((refusal) =>
      toast(
        refusal
          ? { tone: 'error', text: `Couldn’t copy “${title}” to “${to.name}”. ${refusal.message}` }
          : { text: `Copied “${title}” to “${to.name}”` },
      ),
    );
  }

  return (
    <FormDialog
      title="Copy to another feed"
      submitLabel="Copy"
      onClose={onClose}
      onSubmit={(read) => copyTo(read('feedId'))}
    >
      <SelectField
        label="Copy to"
        name="feedId"
        hint={`“${title}” keeps its schedule and status. Later edits change only one of the two.`}
        data-autofocus
      >
        {feeds
          .filter(({ id }) => id !== from.id)
          .map(({ id, name, items, maxItems }) => (
            <option key={id} value={id}>
              {name} ({items.length} of {maxItems} items)
            </option>
          ))}
      </SelectField>
    </FormDialog>
  );
}
