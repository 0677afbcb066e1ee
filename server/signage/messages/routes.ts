import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { messageReply, newMessageSchema } from '#shared/messages/message.ts';
import type { Messages } from './service.ts';

const access = { may: 'write-messages', keepsToLimits: true } as const;
const running = z
  .array(messageReply)
  .describe('Those that are running in the caller’s shops, newest first.');

export function addMessageRoutes({ route }: Api, messages: Messages): void {
  route(
    { method: 'get', path: '/messages', summary: 'List messages', ...access, reply: running },
    ({ member }) => messages.list(member),
  );

  route(
    {
      method: 'post',
      path: '/messages',
      summary: 'Show a message',
      description: 'It appears on a strip beneath the content of displays and pickup screens.',
      ...access,
      body: newMessageSchema,
      reply: messageReply,
      status: 201,
      isAtomic: true,
    },
    ({ member, body }) => messages.start(member, body),
  );

  route(
    {
      method: 'delete',
      path: '/messages/:messageId',
      summary: 'End a message',
      ...access,
      reply: running,
      isAtomic: true,
    },
    async ({ member, params }) => {
      await messages.end(member, params.messageId);
      return messages.list(member);
    },
  );
}
