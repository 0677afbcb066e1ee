import { z } from 'zod';
import { HISTORY_DAYS } from '#shared/business/history.ts';
import { historyPageReply } from '#shared/business/staff-replies.ts';
import { idSchema } from '#shared/protocol/id.ts';
import type { Api } from '../transport/api.ts';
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
    ({ member, query }) => history.read(member.businessId, query.before),
  );
}
