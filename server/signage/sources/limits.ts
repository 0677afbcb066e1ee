import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isLimited, mayEditFeed, type Member } from '#shared/identity/permissions.ts';
import type { BusinessReach } from '#shared/identity/permissions.ts';
import type { SourceWithCopy } from '#shared/sources/source.ts';
import type { Origin } from './model.ts';
import type { Sources } from './service.ts';

const NOT_THEIRS = msg('That calendar or news feed belongs to another part of the business.');
const SHOWN_ELSEWHERE = msg('A feed that you cannot edit shows this, so you cannot change it.');
const SHOWN_IN_LAYOUT = msg('A layout shows this, so you cannot change it.');
const ADDED_BY_ANOTHER = msg('Someone else added this, so you cannot remove it.');

export type Reader = BusinessReach & { userId?: string };

/**
 * A calendar's entries are private, so someone who has limits knows only the sources whose address
 * they gave and those that their feeds show. For anyone else, the checks read nothing.
 */
export interface SourceLimits {
  listFor: (reader: Reader) => Promise<SourceWithCopy[]>;
  requireKnown: (reader: Reader, sourceId: string) => Promise<void>;
  /** A feed can take back a source that it once showed, so that removing an item can be undone. */
  requireUsable: (reader: Reader, sourceId: string, feedId: string) => Promise<void>;
  /** A change to a source is a change to every feed that shows it. */
  requireChangeable: (member: Member, sourceId: string) => Promise<void>;
  requireRemovable: (member: Member, sourceId: string) => Promise<void>;
}

export function createSourceLimits(
  sources: Sources,
  { feeds, layouts }: { feeds: Feeds; layouts: Layouts },
): SourceLimits {
  async function knownIds({ businessId, userId, limits }: Reader): Promise<string[]> {
    const all = await sources.origins(businessId);
    const own = all.filter(({ addedBy }) => addedBy?.some((id) => id === userId));
    const shown = await feeds.sourcesIn(businessId, limits?.feedIds ?? []);
    return [...own.map(({ _id }) => _id), ...shown];
  }

  async function requireKnown(reader: Reader, sourceId: string): Promise<void> {
    if (!isLimited(reader) || (await knownIds(reader)).includes(sourceId)) return;
    await sources.require(reader.businessId, sourceId);
    throw new Refusal('forbidden', NOT_THEIRS);
  }

  const originOf = async ({ businessId }: Reader, sourceId: string): Promise<Origin | undefined> =>
    (await sources.origins(businessId)).find(({ _id }) => _id === sourceId);

  return {
    requireKnown,

    listFor: async (reader) =>
      sources.list(reader.businessId, isLimited(reader) ? await knownIds(reader) : undefined),

    async requireUsable(reader, sourceId, feedId) {
      if (!isLimited(reader)) return;
      const origin = await originOf(reader, sourceId);
      if (origin && !origin.shownIn?.includes(feedId)) await requireKnown(reader, sourceId);
    },

    async requireChangeable(member, sourceId) {
      if (!isLimited(member)) return;
      await requireKnown(member, sourceId);
      const using = await feeds.usingSource(member.businessId, sourceId);
      if (!using.every(({ id }) => mayEditFeed(member, id)))
        throw new Refusal('forbidden', SHOWN_ELSEWHERE);
      if ((await layouts.namesUsing(member.businessId, { sourceId })).length > 0)
        throw new Refusal('forbidden', SHOWN_IN_LAYOUT);
    },

    async requireRemovable(member, sourceId) {
      if (!isLimited(member)) return;
      await requireKnown(member, sourceId);
      const { addedBy } = (await originOf(member, sourceId)) ?? {};
      if (!addedBy?.every((id) => id === member.userId))
        throw new Refusal('forbidden', ADDED_BY_ANOTHER);
    },
  };
}
