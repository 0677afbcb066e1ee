import { newTakeoverSchema } from '#shared/screens/takeover.ts';
import type { Api } from '../transport/api.ts';
import type { Takeovers } from './service.ts';

const may = 'manage-screens';

export function addTakeoverRoutes({ route }: Api, takeovers: Takeovers): void {
  route({ method: 'get', path: '/takeovers', may }, ({ member }) =>
    takeovers.list(member.businessId),
  );

  route(
    { method: 'post', path: '/takeovers', may, body: newTakeoverSchema, status: 201 },
    ({ member, body }) => takeovers.start(member.businessId, body),
  );

  route({ method: 'delete', path: '/takeovers/:takeoverId', may }, async ({ member, params }) => {
    await takeovers.end(member.businessId, params.takeoverId);
    return takeovers.list(member.businessId);
  });
}
