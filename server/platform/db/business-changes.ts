import { EventEmitter } from 'node:events';
import type { Changes } from './change-stream.ts';

export type BusinessChanges = EventEmitter<{ changed: [businessId: string] }>;

/** Says whose documents in a collection were written. */
export function businessChangesIn(changes: Changes, collection: string): BusinessChanges {
  const events: BusinessChanges = new EventEmitter();
  changes.follow<{ businessId: string }>({
    collection,
    needsOnlyBusinessId: true,
    onWrite: ({ businessId }) => events.emit('changed', businessId),
  });
  return events;
}
