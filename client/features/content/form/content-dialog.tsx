import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { useNow } from '#client/lib/use-now.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/confirm-dialog.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Message } from '#client/ui/message.tsx';
import { mainFileOf } from '#shared/feed/content-media.ts';
import type { StoredStatus } from '#shared/feed/feed.ts';
import { refusalMessage } from '#shared/protocol/refusal.ts';
import { ConnectionNotice } from '../connection-notice.tsx';
import { findFeed } from '../known-feeds.ts';
import type { FeedStore } from '../use-feed-store.ts';
import { AnnouncementFields } from './announcement-fields.tsx';
import { BoardFields } from './board-fields.tsx';
import styles from './content-dialog.module.css';
import { contentOf, faultsOf } from './draft-content.ts';
import { isChanged, type Draft } from './draft.ts';
import type { Form } from './form.ts';
import { ImageFields } from './image-fields.tsx';
import { LivePreview } from './live-preview.tsx';
import { ProductField } from './product-field.tsx';
import { ScheduleFields } from './schedule-fields.tsx';
import { UploadProgress } from './upload-progress.tsx';
import { useSave, type SetDraft } from './use-save.ts';
import { VideoFields } from './video-fields.tsx';
import { FEED_FULL_LABEL, WORDING } from './wording.ts';

const FIELDS = {
  announcement: AnnouncementFields,
  video: VideoFields,
  image: ImageFields,
  menu: BoardFields,
};
const FEED_GONE =
  'This feed has been removed, so nothing can be saved to it. Copy any text that you want to keep.';

interface ContentDialogProps {
  store: FeedStore;
  draft: Draft;
  setDraft: SetDraft;
}

export function ContentDialog({ store, draft, setDraft }: ContentDialogProps): ReactElement {
  const { fields, itemId } = draft;
  const feed = useStore(store, (state) => findFeed(state.feeds, draft.feedId));
  const connection = useStore(store, (state) => state.connection);
  const { busy, error, progress, change, save, cancelUpload } = useSave(store, setDraft);
  const [tried, setTried] = useState(false);
  const [confirming, setConfirming] = useState(false);
  const element = useRef<HTMLFormElement>(null);

  const now = useNow();
  const faults = faultsOf(draft, now);
  const saved = feed?.items.find(({ id }) => id === itemId);
  const keepsFile = saved && mainFileOf(saved.content) === mainFileOf(contentOf(fields));
  const media = keepsFile ? saved.media : undefined;
  const fault = tried ? faults[0]?.message : undefined;
  const problem = feed ? (fault ?? error ?? media?.message) : FEED_GONE;
  const form: Form = {
    fields,
    change,
    isInvalid: (name) => tried && faults.some(({ field }) => field === name),
  };
  // While it is being saved, the new item itself may be what fills the feed.
  const isFull = !itemId && !busy && feed !== undefined && feed.items.length >= feed.maxItems;
  const OwnFields = FIELDS[fields.type];
  const saveLabel = itemId ? 'Save Changes' : 'Add to Feed';

  function submit(status: StoredStatus): void {
    flushSync(() => setTried(true));
    if (faults.length === 0) void save({ ...draft, status });
    else element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  function dismiss(): void {
    // The change is already with the server, and the form closes by itself in a moment.
    if (busy && !progress) return;
    if (isChanged(draft)) setConfirming(true);
    else setDraft(undefined);
  }

  return (
    <Dialog
      size="wide"
      title={`${itemId ? 'Edit' : 'Create'} ${WORDING[fields.type].name}`}
      onDismiss={dismiss}
    >
      <form
        ref={element}
        className={styles.form}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit(itemId ? draft.status : 'active');
        }}
      >
        <div className={styles.body}>
          <fieldset className={styles.fields} disabled={busy}>
            <OwnFields form={form} />
            {fields.type !== 'menu' && <ProductField form={form} />}
            <ScheduleFields form={form} draft={draft} now={now} />
          </fieldset>
          <LivePreview fields={fields} media={media} />
        </div>
        <div className={styles.footer}>
          <div className={styles.notices}>
            <ConnectionNotice connection={connection} hasFeed />
            {isFull && !problem && <Message tone="warning">{refusalMessage('feed-full')}</Message>}
            {problem && <Message tone="error">{problem}</Message>}
            {progress && <UploadProgress progress={progress} />}
          </div>
          <Button onClick={progress ? cancelUpload : dismiss}>
            {progress ? 'Cancel upload' : 'Cancel'}
          </Button>
          {feed && !itemId && !isFull && (
            <Button disabled={busy} onClick={() => submit('draft')}>
              Save as Draft
            </Button>
          )}
          <Button type="submit" variant="primary" busy={busy} disabled={isFull || !feed}>
            {isFull ? FEED_FULL_LABEL : saveLabel}
          </Button>
        </div>
      </form>
      {confirming && (
        <ConfirmDialog
          title="Discard your changes?"
          confirmLabel="Discard"
          cancelLabel="Keep editing"
          onConfirm={() => setDraft(undefined)}
          onCancel={() => setConfirming(false)}
        >
          What you entered here has not been saved.
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
