import { createStore, type StoreApi } from 'zustand/vanilla';
import { Refusal } from '#shared/core/refusal.ts';
import { reusing, type Listing } from './listing.ts';

export interface Edit<Snapshot> {
  /** Must be harmless on a snapshot that has it already, since one may overtake the reply. */
  apply: (snapshot: Snapshot) => Snapshot;
  send: () => Promise<{ revision: number }>;
}

interface Pending<Snapshot> extends Edit<Snapshot> {
  /** Set once the server has accepted it. */
  revision?: number;
}

export interface EditStore<Snapshot> {
  /** The server's last snapshot, with the edits that it does not hold yet. */
  shown?: Snapshot;
  hear: (snapshot: Snapshot) => void;
  /** Shows the edit at once. If the server refuses, takes it back and rejects. */
  edit: (edit: Edit<Snapshot>) => Promise<void>;
}

function attempt<Snapshot>(snapshot: Snapshot, { apply }: Edit<Snapshot>): Snapshot {
  try {
    return apply(snapshot);
  } catch (error) {
    // Someone else has removed the product, say. The server's own refusal will explain.
    if (error instanceof Refusal) return snapshot;
    throw error;
  }
}

export function createEditStore<Snapshot extends Listing>(): StoreApi<EditStore<Snapshot>> {
  let confirmed: Snapshot | undefined;
  let pending: Pending<Snapshot>[] = [];
  // One request at a time, so that two quick taps reach the server in the order they were made.
  let lastSent: Promise<unknown> = Promise.resolve();

  return createStore((set, get) => {
    function publish(): void {
      if (!confirmed) return;
      const heard = confirmed.revision;
      pending = pending.filter(({ revision = Infinity }) => revision > heard);
      set({ shown: reusing(get().shown, pending.reduce(attempt, confirmed)) });
    }

    return {
      hear(snapshot) {
        confirmed = snapshot;
        publish();
      },

      async edit(edit) {
        const entry: Pending<Snapshot> = { ...edit };
        pending.push(entry);
        publish();
        const sent = lastSent.then(edit.send, edit.send);
        lastSent = sent;
        try {
          entry.revision = (await sent).revision;
        } catch (error) {
          pending = pending.filter((each) => each !== entry);
          throw error;
        } finally {
          publish();
        }
      },
    };
  });
}
