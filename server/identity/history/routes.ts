import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { idSchema } from '#shared/core/id.ts';
import { HISTORY_DAYS, historyPageReply } from '#shared/identity/history.ts';
import type { History } from './service.ts';

const querySchema = z.object({ before: idSchema.optional().describe('An earlier page’s `next`.') });

export function addHistoryRoutes({ route }: Api, history: History): void {
  route(
    {
      method: 'get',
      path: '/history',
      summary: 'Read the history',
      description: `Who changed what, over the last ${HISTORY_DAYS} days.`,
      may: 'see-history',
      query: querySchema,
      reply: historyPageReply,
    },
    ({ t, member, query }) => history.read(t, member.businessId, query.before),
  );
}
