import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { languageSchema } from '#server/platform/runtime/languages.ts';
import { brandSchema } from '#shared/brand/brand.ts';
import { msg } from '#shared/core/message.ts';
import { fault } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import {
  businessNameSchema,
  changePasswordSchema,
  deleteBusinessSchema,
  sessionReply,
  signInSchema,
} from '#shared/identity/auth.ts';
import { businessKey } from '#shared/identity/name.ts';
import { timeZoneSchema } from '#shared/schedule/time-zone.ts';
import type { AccountRouteDependencies } from './routes.ts';

const businessChangesSchema = z
  .object({
    timeZone: timeZoneSchema,
    businessName: businessNameSchema,
    language: languageSchema.describe('For each shop that has none of its own.'),
    isSelling: z.boolean().describe('Shows the selling pages before there is any product.'),
    brand: brandSchema.nullable().describe('Replaces the whole brand. Null removes it.'),
  })
  .partial()
  .refine((changes) => Object.keys(changes).length > 0, fault('Send a setting to change.'));

const ownChangesSchema = z.object({
  language: languageSchema.nullable().describe('Null follows the browser.'),
});

export function addSettingsRoutes({ route }: Api, dependencies: AccountRouteDependencies): void {
  const { accounts, businesses, gatekeeper, cookies, replies, createRateLimit } = dependencies;
  // Each try shows whether an address has an account.
  const emailChanges = createRateLimit({ name: 'email', attempts: 10, perSeconds: 60 * 60 });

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
    async ({ member, body, address, request }) => {
      const { hasPassword } = await confirm(address, member.userId, body.currentPassword);
      // Or anyone at an unlocked computer could give themselves a way in that lasts.
      if (!hasPassword)
        throw new Refusal('forbidden', msg('Set your first password with a reset link.'));
      const user = await accounts.credentials.setPassword(member.userId, body.password);
      return replies.signInAs(request, await accounts.signIns.asUser(user));
    },
  );

  route(
    {
      method: 'post',
      path: '/account/email',
      summary: 'Change the email',
      may: 'manage-own-account',
      body: signInSchema,
      reply: sessionReply,
    },
    async ({ member, body: { email, password }, address, request }) => {
      const { hasPassword } = await confirm(address, member.userId, password);
      if (!hasPassword)
        throw new Refusal('forbidden', msg('Add a password before changing your email.'));
      const old = (await accounts.findUser(member.userId))?.email;
      if (old === email) return replies.current(request);
      await emailChanges.spend(member.userId);
      return replies.signInAs(request, await accounts.changeEmail(member, email));
    },
  );

  route(
    {
      method: 'patch',
      path: '/account',
      summary: 'Choose a language',
      description: 'For the app on every device, and for mail.',
      may: 'manage-own-account',
      body: ownChangesSchema,
      reply: sessionReply,
    },
    async ({ member, body, request }) => {
      await accounts.chooseLanguage(member.userId, body.language);
      return replies.current(request);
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
    async ({ member, body, request }) => {
      await accounts.changeBusiness(member, body);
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
      if (businessKey(body.businessName) !== businessKey(business?.businessName ?? '')) {
        throw new Refusal('invalid-input', msg('That is not the name of your business.'));
      }
      await confirm(address, member.userId, body.password);
      await accounts.deleteBusiness(member.businessId);
      await cookies.end(request, response);
      return replies.current(request);
    },
  );
}
