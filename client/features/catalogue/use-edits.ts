import { useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { explain } from '#client/data/http.ts';
import type { Followed } from '#client/data/live/use-topic.ts';
import { createOutbox, type Edit } from '#client/data/outbox.ts';
import { useUser } from '#client/data/session/session.ts';
import { useHasLasted } from '#client/data/use-has-lasted.ts';
import { useLeaveGuard } from '#client/ui/guards/leave-guard.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import { t } from '#client/ui/language/t.ts';

/** A save that takes longer than this is worth a word. */
const SLOW_MS = 1000;

/** `subject` names what was changed, for the message if it is refused. */
export type Save<Snapshot> = (subject: string, edit: Edit<Snapshot>) => void;

/**
 * A followed snapshot with this page's edits. Says which were refused, and how many still wait.
 * `ownPaths`, a constant, are the addresses between which the caller stays mounted.
 */
export function useEdits<Snapshot>(
  { snapshot, connection }: Followed<Snapshot>,
  ownPaths?: readonly string[],
): {
  shown?: Snapshot;
  save: Save<Snapshot>;
} {
  const { uid } = useUser();
  const toast = useToast();
  const [outbox] = useState(() => createOutbox<Snapshot>(uid));
  const shown = useStore(outbox, (state) => state.shown);
  const unsavedCount = useStore(outbox, ({ unsaved }) => unsaved.length);
  useLeaveGuard(unsavedCount > 0, ownPaths);

  useLayoutEffect(() => outbox.open(), [outbox]);
  useLayoutEffect(() => outbox.confirm(snapshot), [outbox, snapshot]);
  useEffect(() => {
    if (connection === 'online') outbox.resume();
  }, [outbox, connection]);

  const isSlow = useHasLasted(unsavedCount > 0, SLOW_MS) && unsavedCount > 0;
  useEffect(() => {
    if (!isSlow) return undefined;
    const text = t(
      '{count, plural, one {# change is} other {# changes are}} not saved yet. Keep this page open.',
      { count: unsavedCount },
    );
    return toast({ tone: 'waiting', text });
  }, [isSlow, unsavedCount, toast]);

  const save = useCallback<Save<Snapshot>>(
    (subject, edit) => {
      void outbox.add(edit).then((refusal) => {
        if (!refusal) return;
        const reason = explain(refusal, t(refusalMessage('internal')));
        toast({
          tone: 'error',
          text: t('The change to {subject} was not saved. {reason}', { subject, reason }),
        });
      });
    },
    [outbox, toast],
  );
  return { shown, save };
}
