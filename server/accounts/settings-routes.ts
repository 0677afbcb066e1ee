import { z } from 'zod';
import { businessKey } from '#shared/business/name.ts';
import { changePasswordSchema, deleteBusinessSchema } from '#shared/protocol/auth.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { sessionReply } from '#shared/protocol/replies.ts';
import { timeZoneSchema } from '#shared/schedule/time-zone.ts';
import type { Businesses } from '../businesses/service.ts';
import type { Api } from '../transport/api.ts';
import type { AccountRouteDependencies } from './routes.ts';

const businessChangesSchema = z.object({ timeZone: timeZoneSchema });

export function addSettingsRoutes(
  { route }: Api,
  dependencies: AccountRouteDependencies & { businesses: Businesses },
): void {
  const { accounts, businesses, gatekeeper, cookies, replies } = dependencies;

  const confirm = (
    address: string,
    userId: string,
    password: string,
  ): Promise<{ hasPassword: boolean }> =>
    gatekeeper.limitGuesses({ address, account: userId }, () =>
      accounts.credentials.confirm(userId, password),
    );

  route(
    {
      method: 'post',
      path: '/account/password',
      summary: 'Change the password',
      may: 'manage-own-account',
      body: changePasswordSchema,
      reply: sessionReply,
    },
    async ({ member, body, address, request, note }) => {
      const { hasPassword } = await confirm(address, member.userId, body.currentPassword);
      // Or anyone at an unlocked computer could give themselves a way in that lasts.
      if (!hasPassword)
        throw new Refusal('forbidden', 'Set your first password with a reset link.');
      const user = await accounts.credentials.setPassword(member.userId, body.password);
      note('Changed their password.');
      return replies.signInAs(request, await accounts.signIns.admit(user));
    },
  );

  route(
    {
      method: 'patch',
      path: '/business',
      summary: 'Change the business',
      may: 'manage-business',
      body: businessChangesSchema,
      reply: sessionReply,
    },
    async ({ member: { businessId }, body: { timeZone }, request, note }) => {
      const old = (await businesses.find(businessId))?.timeZone;
      await businesses.setTimeZone(businessId, timeZone);
      if (old !== timeZone) note(`Changed the business’s time zone from ${old} to ${timeZone}.`);
      return replies.current(request);
    },
  );

  route(
    {
      method: 'delete',
      path: '/business',
      summary: 'Delete the business',
      may: 'manage-business',
      body: deleteBusinessSchema,
      reply: sessionReply,
    },
    async ({ member, body, address, request, response }) => {
      const business = await businesses.find(member.businessId);
      if (businessKey(body.businessName) !== business?.key) {
        throw new Refusal('invalid-input', 'That is not the name of your business.');
      }
      await confirm(address, member.userId, body.password);
      await accounts.deleteBusiness(member.businessId);
      await cookies.end(request, response);
      return replies.current(request);
    },
  );
}
