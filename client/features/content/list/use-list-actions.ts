import { useToast } from '#client/ui/toast.tsx';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { FeedStore } from '../use-feed-store.ts';

interface ListActions {
  move: (item: FeedItem, beforeId?: string) => Promise<void>;
  remove: (item: FeedItem) => Promise<void>;
}

export function useListActions(store: FeedStore): ListActions {
  const toast = useToast();
  const { apply } = store.getState();
  const currentIds = (): string[] => store.getState().feed?.items.map(({ id }) => id) ?? [];

  async function move(item: FeedItem, beforeId?: string): Promise<void> {
    const refusal = await apply({ kind: 'move', itemId: item.id, beforeId });
    if (refusal)
      toast({ tone: 'error', text: `Couldn’t move “${item.content.title}”. ${refusal.message}` });
  }

  async function remove(item: FeedItem): Promise<void> {
    const followerIds = currentIds().slice(item.order);
    const withdraw = toast({
      text: `Removed “${item.content.title}”`,
      action: { label: 'Undo', run: () => void restore(item, followerIds) },
    });
    const refusal = await apply({ kind: 'remove', itemId: item.id });
    // If a colleague removed it first, the user has what they asked for.
    if (!refusal || refusal.code === 'item-not-found') return;
    withdraw();
    toast({ tone: 'error', text: `Couldn’t remove “${item.content.title}”. ${refusal.message}` });
  }

  async function restore(item: FeedItem, followerIds: string[]): Promise<void> {
    const { id, content, status, expiresAt } = item;
    const beforeId = followerIds.find((followerId) => currentIds().includes(followerId));
    const refusal = await apply({
      kind: 'restore',
      itemId: id,
      beforeId,
      item: { content, status, expiresAt },
    });
    if (!refusal) return;
    toast({
      tone: 'error',
      text: `Couldn’t bring back “${content.title}”. ${refusal.message}`,
      action: { label: 'Try again', run: () => void restore(item, followerIds) },
    });
  }

  return { move, remove };
}
