import { editorWho, KEEPS_TO_LIMITS } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import { reachOf } from '#shared/identity/permissions.ts';
import type { Layouts } from './service.ts';

export function serveEditors(
  { editorTopic, identifyEditor }: SocketContext,
  layouts: Layouts,
): void {
  const identify = editorWho(identifyEditor, 'edit-content', KEEPS_TO_LIMITS);
  const topic = editorTopic({
    name: 'layouts',
    onRequest: async (socket) => reachOf(await identify(socket)),
    dependsOn: ({ businessId }) => [businessId],
    read: layouts.list,
    isPatched: true,
  });
  layouts.news.on('changed', (_, businessId) => topic.refresh(businessId));
  layouts.news.on('removed', (layoutId) =>
    topic.refreshWhere((all) => all.some(({ id }) => id === layoutId)),
  );
}
