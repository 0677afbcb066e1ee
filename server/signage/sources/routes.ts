import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import type { Platform } from '#server/platform/modules/module.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isLimited, mayEditFeed, type Member } from '#shared/identity/permissions.ts';
import { MAX_RANGE_ENTRIES } from '#shared/sources/limits.ts';
import {
  entryReply,
  newSourceSchema,
  sourceChangesSchema,
  sourceReply,
  type Source,
} from '#shared/sources/source.ts';
import type { SourceLimits } from './limits.ts';
import { datesSchema } from './range.ts';
import type { Sources } from './service.ts';

const access = { may: 'edit-content', keepsToLimits: true } as const;
const sourceList = z.object({ sources: z.array(sourceReply).describe('Oldest first.') });
const sourceWithEntries = sourceReply.extend({
  entries: z.array(entryReply).describe('A calendar’s by their start; headlines as published.'),
  isCut: z.boolean().optional().describe(`There were more than ${MAX_RANGE_ENTRIES} entries.`),
});

interface Dependencies extends Pick<Platform, 'createRateLimit'> {
  sources: Sources;
  limits: SourceLimits;
  feeds: Feeds;
  layouts: Layouts;
}

export function addSourceRoutes({ route }: Api, dependencies: Dependencies): void {
  const { sources, limits, feeds, layouts, createRateLimit } = dependencies;
  const readings = createRateLimit({ name: 'source-readings', attempts: 120, perSeconds: 600 });

  async function list(member: Member): Promise<{ sources: Source[] }> {
    return {
      sources: (await limits.listFor(member)).map(({ copy: _unsent, ...source }) => source),
    };
  }

  route(
    { method: 'get', path: '/sources', summary: 'List sources', ...access, reply: sourceList },
    ({ member }) => list(member),
  );

  route(
    {
      method: 'post',
      path: '/sources',
      summary: 'Add a source',
      description:
        'Answers once the address has been read. One that the business already has gives that source, so a resend is harmless.',
      ...access,
      body: newSourceSchema,
      isIdempotent: true,
      reply: sourceReply,
      status: 201,
    },
    async ({ member, body, idempotencyKey }) => {
      await readings.spend(member.businessId);
      return sources.add(member, body, idempotencyKey);
    },
  );

  route(
    {
      method: 'get',
      path: '/sources/:sourceId',
      summary: 'Get a source’s entries',
      description: 'From the last good copy. The dates are for a calendar.',
      ...access,
      query: datesSchema,
      reply: sourceWithEntries,
    },
    async ({ member, params, query, t }) => {
      await limits.requireKnown(member, params.sourceId);
      const source = await sources.entriesOf(member.businessId, params.sourceId, query);
      return {
        ...source,
        entries: source.entries.map((entry) => ({ title: t('Busy'), ...entry })),
      };
    },
  );

  route(
    {
      method: 'patch',
      path: '/sources/:sourceId',
      summary: 'Change a source',
      description: 'A new address is read first. If that fails, the source stays as it was.',
      ...access,
      body: sourceChangesSchema,
      reply: sourceReply,
    },
    async ({ member, params: { sourceId }, body }) => {
      await limits.requireChangeable(member, sourceId);
      if (body.url) await readings.spend(member.businessId);
      return sources.change(member, sourceId, body);
    },
  );

  route(
    {
      method: 'post',
      path: '/sources/:sourceId/read',
      summary: 'Read a source now',
      description: 'If that fails, the reply has a `fault` and the last good copy stays.',
      ...access,
      reply: sourceReply,
    },
    async ({ member, params }) => {
      await limits.requireKnown(member, params.sourceId);
      await readings.spend(member.businessId);
      return sources.readNow(member.businessId, params.sourceId);
    },
  );

  route(
    {
      method: 'delete',
      path: '/sources/:sourceId',
      summary: 'Remove a source',
      description: 'Refused while any item shows it, a draft too, or a layout’s strip does.',
      ...access,
      reply: sourceList,
      isAtomic: true,
    },
    async ({ member, params: { sourceId } }) => {
      const { businessId } = member;
      await limits.requireRemovable(member, sourceId);
      const using = await feeds.usingSource(businessId, sourceId);
      const own = using.find(({ id }) => mayEditFeed(member, id));
      if (own) {
        const reason = msg('An item in “{feed}” shows this. Remove that item first.', {
          feed: own.name,
        });
        throw new Refusal('in-use', reason);
      }
      if (using.length > 0) throw new Refusal('in-use', msg('An item in another feed shows this.'));
      const [layout] = await layouts.namesUsing(businessId, { sourceId });
      if (layout !== undefined) {
        const reason = isLimited(member)
          ? msg('A layout takes its headlines from this.')
          : msg('The layout “{layout}” takes its headlines from this. Change its strip first.', {
              layout,
            });
        throw new Refusal('in-use', reason);
      }
      await sources.remove(businessId, sourceId);
      return list(member);
    },
  );
}
