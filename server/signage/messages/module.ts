import type { Module, Platform } from '#server/platform/modules/module.ts';
import { jsonPart } from '#server/platform/services/download.ts';
import { msg } from '#shared/core/message.ts';
import { MESSAGES_COLLECTION } from './model.ts';
import { addMessageRoutes } from './routes.ts';
import { createMessages, type Messages } from './service.ts';
import { serveMessages, type Dependencies } from './socket.ts';

export function messagesModule(
  dependencies: Platform & Dependencies,
): Module<{ messages: Messages }> {
  const messages = createMessages(dependencies);
  return {
    services: { messages },
    collections: { [MESSAGES_COLLECTION]: 'erased' },
    eraseBusiness: messages.eraseAll,
    afterShopRemoval: messages.leaveShop,
    mediaInUse: null,
    downloads: [
      jsonPart('messages.json', msg('The messages in the strip.'), (businessId) =>
        messages.list({ businessId }),
      ),
    ],
    routes: { Messages: (api) => addMessageRoutes(api, messages) },
    sockets: (sockets) => serveMessages(sockets, messages, dependencies),
  };
}
