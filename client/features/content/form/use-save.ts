import { useState, type Dispatch, type SetStateAction } from 'react';
import { explain } from '#client/data/http.ts';
import { topDialog } from '#client/ui/dialogs/dialog.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { DESCRIPTORS } from '#shared/content/content.ts';
import { refusalMessage, type Refusal } from '#shared/core/refusal.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { uploadFailedMessage } from '#shared/media/rules.ts';
import type { FeedStore } from '../feed-store.ts';
import { forRetry, type Draft, type Fields } from './draft.ts';
import { outOfPatience, sendDraft } from './send-draft.ts';
import { useUploads, type Progress } from './use-uploads.ts';

export type SetDraft = Dispatch<SetStateAction<Draft | undefined>>;

interface Saving {
  busy: boolean;
  error?: string;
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
  const { progress, uploadAll, cancel } = useUploads(store, change);

  function change(changes: Partial<Fields>): void {
    setError(undefined);
    setDraft((draft) => draft && { ...draft, fields: { ...draft.fields, ...changes } });
  }

  async function send(draft: Draft, saved?: FeedItem): Promise<void> {
    const answer = sendDraft(store, draft, saved);
    const outcome = await Promise.race([answer, outOfPatience(store)]);
    if (outcome && outcome !== 'queued') {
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
      offerToReopen(draft, refusal, `Close this form first to reopen “${draft.fields.title}”.`);
    }
    toast({ tone: 'error', text, action: { label: 'Reopen', run } });
  }

  async function save(draft: Draft, saved?: FeedItem): Promise<void> {
    setBusy(true);
    setError(undefined);
    const fields = await uploadAll(draft.fields).catch((failure: unknown) =>
      setError(uploadFailedMessage(explain(failure, refusalMessage('unavailable')))),
    );
    if (fields) await send({ ...draft, fields }, saved);
    setBusy(false);
  }

  return { busy, error, progress, change, save, cancelUpload: cancel };
}

function isOvertaken({ code }: Refusal): boolean {
  return code === 'item-changed' || code === 'item-not-found';
}

function notSavedMessage({ fields }: Draft, refusal: Refusal): string {
  if (isOvertaken(refusal)) return `Couldn’t save “${fields.title}”. ${refusal.message}`;
  const name = DESCRIPTORS[fields.type].name.toLowerCase();
  return `Failed to save ${name}. Please try again. ${explain(refusal, '')}`.trim();
}
