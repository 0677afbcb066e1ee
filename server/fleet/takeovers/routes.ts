import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { takeoverReply } from '#shared/screens/replies.ts';
import { newTakeoverSchema } from '#shared/screens/takeover.ts';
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
    },
    async ({ member, body, note }) => {
      const takeover = await takeovers.start(member.businessId, body);
      note(`Started the takeover “${takeover.title}”.`);
      return takeover;
    },
  );

  route(
    {
      method: 'delete',
      path: '/takeovers/:takeoverId',
      summary: 'End a takeover',
      may,
      reply: running,
    },
    async ({ member, params, note }) => {
      const ended = (await takeovers.list(member.businessId)).find(
        ({ id }) => id === params.takeoverId,
      );
      await takeovers.end(member.businessId, params.takeoverId);
      if (ended) note(`Ended the takeover “${ended.title}”.`);
      return takeovers.list(member.businessId);
    },
  );
}
