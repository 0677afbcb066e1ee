import { clsx } from 'clsx';
import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { ScheduleFields } from '#client/common/schedule/schedule-fields.tsx';
import { ShopLook } from '#client/common/shop-look.tsx';
import { EDITORS } from '#client/content-types/editors.ts';
import type { Form } from '#client/content-types/form/form.ts';
import { MakeRoomLink } from '#client/content-types/form/library/make-room-link.tsx';
import { findFeed } from '#client/data/live/known-feeds.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useNow } from '#client/data/use-now.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { ConfirmDialog, DiscardDialog } from '#client/ui/dialogs/confirm-dialog.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { includedIdOf, mainFileOf } from '#shared/content/content.ts';
import { percentInWords } from '#shared/core/figures.ts';
import { msg } from '#shared/core/message.ts';
import { refusalMessage } from '#shared/core/refusal.ts';
import { whyFailed } from '#shared/media/failure.ts';
import type { StoredStatus } from '#shared/schedule/on-air.ts';
import type { FeedStore } from '../feed-store.ts';
import { IncludedPreview } from '../included/included-preview.tsx';
import styles from './content-dialog.module.css';
import { compareWithSaved, type Part } from './draft-changes.ts';
import { contentOf, faultsOf } from './draft-content.ts';
import { carriedTo, isChanged, type Draft, type Fields } from './draft.ts';
import { LivePreview } from './live-preview.tsx';
import { SecondTextFields } from './second-text-fields.tsx';
import { describeChanges, TheirChanges } from './their-changes.tsx';
import type { Progress } from './upload-progress.ts';
import { useSave, type SetDraft } from './use-save.ts';

const FEED_GONE = msg(
  'This feed has been removed or is no longer yours, so nothing can be saved to it. Copy any text that you want to keep.',
);
const ITEM_GONE = msg(
  'Someone removed this item while you were editing. You can save it as a new one.',
);

interface ContentDialogProps {
  store: FeedStore;
  draft: Draft;
  setDraft: SetDraft;
}

export function ContentDialog({ store, draft: held, setDraft }: ContentDialogProps): ReactElement {
  const { fields, itemId, feedId } = held;
  const feed = useStore(store, (state) => findFeed(state.feeds, feedId));
  // If the feed moves to another zone, these times stay as they were typed, as its items' do.
  const draft = { ...held, timeZone: feed?.timeZone ?? held.timeZone };
  const connection = useStore(store, (state) => state.connection);
  const { busy, error, needsRoom, progress, change, save, cancelUpload } = useSave(store, setDraft);
  const [tried, setTried] = useState(false);
  const [question, setQuestion] = useState<'discard' | 'replace'>();
  // The preview moves to a shop that shows the second text being written.
  const [language, setLanguage] = useState<string>();
  const previewedShop = useTopic('shops').snapshot?.find(
    (shop) => shop.language === language || shop.secondLanguage === language,
  );
  const element = useRef<HTMLFormElement>(null);

  const now = useNow();
  const faults = faultsOf(draft, now);
  const saved = feed?.items.find(({ id }) => id === itemId);
  const keepsFile = saved && mainFileOf(saved.content) === mainFileOf(contentOf(fields));
  const media = keepsFile ? saved.media : undefined;
  const includedId = includedIdOf(contentOf(fields));
  const fault = tried ? faults[0]?.message : undefined;
  const failure = whyFailed(media);
  const problem = feed ? (fault ?? error ?? (failure && t(failure))) : t(FEED_GONE);
  const form: Form<Fields> = {
    fields,
    change,
    isInvalid: (name) => tried && faults.some(({ field }) => field === name),
  };
  // While it is being saved, the new item itself may be what fills the feed.
  const isFull = !saved && !busy && feed !== undefined && feed.items.length >= feed.maxItems;
  const { Controls, words, without } = EDITORS[fields.type];
  const isRemoved = itemId !== undefined && feed !== undefined && !saved;
  const editLabel = isRemoved ? t('Save as New') : t('Save Changes');
  const saveLabel = itemId ? editLabel : t('Add to Feed');
  // While it is being saved, the item already shows this form's own changes.
  const comparison = saved && !busy ? compareWithSaved(draft, saved) : undefined;
  const { theirs = [], clashes = [] } = comparison ?? {};
  const inWords = (parts: Part[]): string =>
    saved ? describeChanges(parts, saved, draft.timeZone, now) : '';
  // Once the change is with the server it cannot be called back, and the form soon closes itself.
  const isSending = busy && !progress;
  if ((question === 'discard' && isSending) || (question === 'replace' && clashes.length === 0)) {
    setQuestion(undefined);
  }

  function submit(status: StoredStatus): void {
    if (faults.length > 0) {
      flushSync(() => setTried(true));
      return element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    }
    setTried(true);
    if (clashes.length > 0) setQuestion('replace');
    else void save({ ...draft, status }, saved);
  }

  function dismiss(): void {
    if (isChanged(draft)) setQuestion('discard');
    else setDraft(undefined);
  }

  return (
    <Dialog
      size="wide"
      title={t(itemId ? words.edit : words.create)}
      isBusy={isSending}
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
            <Controls
              form={form}
              homeId={feedId}
              secondTexts={<SecondTextFields form={form} onEnter={setLanguage} />}
            />
            <ScheduleFields
              form={form}
              draft={draft}
              now={now}
              isPublic={feed?.isPublic}
              note={fields.type === 'offer' ? t('Plays while its offer runs') : undefined}
            />
          </fieldset>
          <ShopLook shopId={previewedShop?.id}>
            {includedId === undefined ? (
              <LivePreview fields={fields} media={media} />
            ) : (
              <IncludedPreview home={feed} feedId={includedId} now={now} />
            )}
          </ShopLook>
        </div>
        <div className={styles.footer}>
          <div className={styles.notices}>
            <ConnectionNotice subject="your feed" connection={connection} isLoaded />
            {isRemoved && !busy && <Message tone="warning">{t(ITEM_GONE)}</Message>}
            {theirs.length > 0 && (
              <TheirChanges
                description={inWords(theirs)}
                isClashing={clashes.length > 0}
                onTake={() => setDraft(comparison?.withTheirs)}
              />
            )}
            {isFull && !problem && (
              <Message tone="warning">{t(refusalMessage('feed-full'))}</Message>
            )}
            {problem && (
              <Message tone="error">
                {problem} {needsRoom && problem === error && <MakeRoomLink />}
              </Message>
            )}
            {without && form.isInvalid(without.field) && (
              <Button
                icon={EDITORS[without.type].icon}
                onClick={() => setDraft(carriedTo(without.type, draft))}
              >
                {t(without.offer)}
              </Button>
            )}
            {progress && <UploadProgress progress={progress} />}
          </div>
          <Button
            data-single-press
            disabled={isSending}
            onClick={progress ? cancelUpload : dismiss}
          >
            {progress ? t('Cancel upload') : t('Cancel')}
          </Button>
          {feed && !itemId && !isFull && (
            <Button disabled={busy} onClick={() => submit('draft')}>
              {t('Save as Draft')}
            </Button>
          )}
          <Button type="submit" variant="primary" busy={busy} disabled={isFull || !feed}>
            {isFull ? t('Feed Full') : saveLabel}
          </Button>
        </div>
      </form>
      {question === 'discard' && (
        <DiscardDialog
          onConfirm={() => setDraft(undefined)}
          onCancel={() => setQuestion(undefined)}
        />
      )}
      {question === 'replace' && (
        <ConfirmDialog
          title={t('Replace their change?')}
          confirmLabel={t('Replace')}
          cancelLabel={t('Keep editing')}
          onConfirm={() => void save(draft, saved)}
          onCancel={() => setQuestion(undefined)}
        >
          {inWords(clashes)} {t('Saving replaces that with what this form shows.')}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}

function UploadProgress({ progress }: { progress: Progress }): ReactElement {
  const { fileName, fraction, done, count } = progress;
  if (fraction === undefined) {
    return (
      <output className={clsx('hint', styles.upload)}>
        {t('Waiting to upload {fileName}', { fileName })}
      </output>
    );
  }
  return (
    <label className={clsx('hint', styles.upload)}>
      <span>
        {count > 1
          ? t('Uploading files: {done, number} of {count, number} done', { done, count })
          : t(fraction < 1 ? 'Uploading {fileName}' : 'Checking {fileName}', { fileName })}
      </span>
      <span>{percentInWords(t, fraction)}</span>
      <progress value={fraction} />
    </label>
  );
}
