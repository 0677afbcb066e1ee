import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { newTakeoverSchema, takeoverReply } from '#shared/screens/takeover.ts';
import type { Takeovers } from './service.ts';

const may = 'manage-screens';
const running = z.array(takeoverReply).describe('Those that are running, newest first.');

export function addTakeoverRoutes({ route }: Api, takeovers: Takeovers): void {
  route(
    { method: 'get', path: '/takeovers', summary: 'List takeovers', may, reply: running },
    ({ member }) => takeovers.list(member.businessId),
  );

  route(
    {
      method: 'post',
      path: '/takeovers',
      summary: 'Start a takeover',
      may,
      body: newTakeoverSchema,
      reply: takeoverReply,
      status: 201,
      isAtomic: true,
    },
    ({ member, body }) => takeovers.start(member.businessId, body),
  );

  route(
    {
      method: 'delete',
      path: '/takeovers/:takeoverId',
      summary: 'End a takeover',
      may,
      reply: running,
      isAtomic: true,
    },
    async ({ member, params }) => {
      await takeovers.end(member.businessId, params.takeoverId);
      return takeovers.list(member.businessId);
    },
  );
}
