import { nanoid } from 'nanoid';
import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { findFeed } from '#client/data/live/known-feeds.ts';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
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
          ? {
              tone: 'error',
              text: t('Couldn’t copy “{title}” to “{feed}”. {reason}', {
                title,
                feed: to.name,
                reason: refusal.reason,
              }),
            }
          : { text: t('Copied “{title}” to “{feed}”', { title, feed: to.name }) },
      ),
    );
  }

  return (
    <FormDialog
      title={t('Copy to another feed')}
      submitLabel={t('Copy')}
      onClose={onClose}
      onSubmit={(read) => copyTo(read('feedId'))}
    >
      <SelectField
        label={t('Copy to')}
        name="feedId"
        hint={t(
          '“{title}” keeps its schedule and status. Later edits change only one of the two.',
          { title },
        )}
        data-autofocus
      >
        {feeds
          .filter(({ id }) => id !== from.id)
          .map(({ id, name, items, maxItems }) => (
            <option key={id} value={id}>
              {name} (
              {t('{count} of {most, plural, one {# item} other {# items}}', {
                count: items.length,
                most: maxItems,
              })}
              )
            </option>
          ))}
      </SelectField>
    </FormDialog>
  );
}
