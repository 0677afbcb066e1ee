import { nanoid } from 'nanoid';
import { useCallback, useState, type Dispatch, type SetStateAction } from 'react';
import { EDITORS } from '#client/content-types/editors.ts';
import { fileNamesInWords } from '#client/content-types/form/file-words.ts';
import { isStorageFull } from '#client/content-types/form/library/make-room-link.tsx';
import { explain } from '#client/data/http.ts';
import { topDialog } from '#client/ui/dialogs/dialog.tsx';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import { contentSchema } from '#shared/content/content-schema.ts';
import { refusalMessage, type Refusal } from '#shared/core/refusal.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { answerIfSoon, type FeedStore } from '../feed-store.ts';
import { changesOf, replacedBy } from './draft-changes.ts';
import { contentOf } from './draft-content.ts';
import { chosenFilesOf, forRetry, type Draft, type Fields } from './draft.ts';
import { expiryOf } from '#client/common/schedule/schedule-draft.ts';
import type { Progress } from './upload-progress.ts';
import { useUploads } from './use-uploads.ts';

export type SetDraft = Dispatch<SetStateAction<Draft | undefined>>;

interface Saving {
  busy: boolean;
  error?: string;
  /** The error is that a file did not fit. */
  needsRoom: boolean;
  progress?: Progress;
  change: (changes: Partial<Fields>) => void;
  save: (draft: Draft, saved?: FeedItem) => Promise<void>;
  cancelUpload: () => void;
}

/** Uploads, sends and closes. Whichever step fails, the draft stays within the user's reach. */
export function useSave(store: FeedStore, setDraft: SetDraft): Saving {
  const toast = useToast();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const [needsRoom, setNeedsRoom] = useState(false);
  // Always the same, so that a long list of files is not drawn again for each key that is typed.
  const change = useCallback(
    (changes: Partial<Fields>): void => {
      setError(undefined);
      setDraft((draft) => draft && { ...draft, fields: { ...draft.fields, ...changes } });
    },
    [setDraft],
  );
  const { progress, uploadAll, cancel } = useUploads(store, change);

  async function send(draft: Draft, saved?: FeedItem): Promise<void> {
    const answer = sendDraft(store, draft, saved);
    const outcome = await answerIfSoon(store, answer);
    if (outcome) {
      setDraft(forRetry(draft, outcome));
      // The form itself says what became of the item, and offers the ways on.
      return setError(isOvertaken(outcome) ? undefined : notSavedMessage(draft, outcome));
    }

    setDraft(undefined);
    const refusal = await answer;
    if (refusal) offerToReopen(draft, refusal, notSavedMessage(draft, refusal));
  }

  function offerToReopen(draft: Draft, refusal: Refusal, text: string): void {
    function run(): void {
      // It would take the place of whatever is being typed.
      if (!topDialog()) return setDraft(forRetry(draft, refusal));
      offerToReopen(
        draft,
        refusal,
        t('Close this form first to reopen “{title}”.', { title: draft.fields.title }),
      );
    }
    toast({ tone: 'error', text, action: { label: t('Reopen'), run } });
  }

  async function save(draft: Draft, saved?: FeedItem): Promise<void> {
    setBusy(true);
    setError(undefined);
    setNeedsRoom(false);
    // With nothing to wait for, the change is on its way before the form is drawn again.
    const isUploaded = chosenFilesOf(draft.fields).every(({ url }) => url);
    await (isUploaded ? send(draft, saved) : uploadAndSend(draft, saved));
    setBusy(false);
  }

  async function uploadAndSend(draft: Draft, saved?: FeedItem): Promise<void> {
    const uploaded = await uploadAll(draft.fields).catch((failure: unknown) => {
      setNeedsRoom(isStorageFull(failure));
      setError(
        t('Failed to upload file: {reason}', {
          reason: explain(failure, t(refusalMessage('unavailable'))),
        }),
      );
    });
    if (uploaded?.leftOut.length) setError(leftOutMessage(uploaded.fields, uploaded.leftOut));
    else if (uploaded) await send({ ...draft, fields: uploaded.fields }, saved);
  }

  return { busy, error, needsRoom, progress, change, save, cancelUpload: cancel };
}

function leftOutMessage(fields: Fields, fileNames: string[]): string {
  const values = { names: fileNamesInWords(fileNames), count: chosenFilesOf(fields).length };
  return t(
    'Couldn’t use {names}. {count, plural, =0 {Please choose other files.} one {The other file is uploaded. Save again to go on with it.} other {The other # files are uploaded. Save again to go on with them.}}',
    values,
  );
}

function isOvertaken({ code }: Refusal): boolean {
  return code === 'item-changed' || code === 'item-not-found';
}

function notSavedMessage({ fields }: Draft, refusal: Refusal): string {
  if (isOvertaken(refusal))
    return t('Couldn’t save “{title}”. {reason}', { title: fields.title, reason: refusal.reason });
  return `${t(EDITORS[fields.type].words.notSaved)} ${explain(refusal, '')}`.trim();
}

/**
 * Resolves when the draft is saved, or with the reason why it was not. `saved` is its item as the
 * user last knew it. Without one, the draft becomes a new item.
 */
async function sendDraft(
  store: FeedStore,
  draft: Draft,
  saved?: FeedItem,
): Promise<Refusal | undefined> {
  const { apply } = store.getState();
  const { feedId, itemId, fields, status, timeZone } = draft;
  if (!saved) {
    // Trimmed as the server will store it, or an edit made before its answer would seem to clash.
    const content = contentSchema.safeParse(contentOf(fields)).data ?? contentOf(fields);
    const item = { content, status, expiresAt: expiryOf(fields, timeZone) };
    // A removed item's start date may have passed, which `add` would refuse.
    return apply(feedId, { kind: itemId ? 'restore' : 'add', itemId: nanoid(), item });
  }
  const changes = changesOf(draft);
  if (Object.keys(changes).length === 0) return undefined;
  return apply(feedId, {
    kind: 'edit',
    itemId: saved.id,
    changes,
    expected: replacedBy(changes, saved),
  });
}
