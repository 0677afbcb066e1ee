import { useCallback, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { explain } from '#client/data/http.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import { createEditStore, type Edit } from './edit-store.ts';
import type { Listing } from './listing.ts';

/** `subject` names what was changed, for the message if it is refused. */
export type Save<Snapshot> = (subject: string, edit: Edit<Snapshot>) => void;

/** A followed snapshot, with this page's edits shown before the server has answered. */
export function useEdits<Snapshot extends Listing>(
  snapshot: Snapshot | undefined,
): { shown?: Snapshot; save: Save<Snapshot> } {
  const [store] = useState(createEditStore<Snapshot>);
  const { shown, hear, edit } = useStore(store);
  const toast = useToast();
  useLayoutEffect(() => snapshot && hear(snapshot), [hear, snapshot]);

  const save = useCallback<Save<Snapshot>>(
    (subject, change) => {
      edit(change).catch((error: unknown) => {
        const reason = explain(error, refusalMessage('internal'));
        toast({ tone: 'error', text: `The change to ${subject} was not saved. ${reason}` });
      });
    },
    [edit, toast],
  );
  return { shown, save };
}
