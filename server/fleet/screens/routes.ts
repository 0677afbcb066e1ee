import type { Request } from 'express';
import { z } from 'zod';
import type { CreateRateLimit } from '#server/platform/db/rate-limit.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { OriginFor } from '#server/platform/http/own-origin.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Member } from '#shared/identity/permissions.ts';
import { SCREEN_PATH } from '#shared/protocol/pages.ts';
import {
  actionReply,
  newScreenSchema,
  screenActionSchema,
  screenChangesSchema,
  type Screen,
  type ScreenLink,
  screenLinkReply,
  screenReply,
} from '#shared/screens/screen.ts';
import { fleetWithin } from '#shared/screens/within.ts';
import type { Fleets } from './fleets.ts';
import type { ScreenLimits } from './limits.ts';
import type { Screens } from './service.ts';

const access = { may: 'manage-screens', keepsToLimits: true } as const;
const SCREEN = '/screens/:screenId';
const QUARTER_HOUR = 15 * 60;

const screenList = z.array(screenReply).describe('Oldest first.');
const idReply = z.object({ id: z.string() });
const newScreenReply = z.union([
  screenLinkReply,
  idReply.describe('When it was paired by `code`.'),
]);

interface Dependencies {
  screens: Screens;
  fleets: Fleets;
  feeds: Feeds;
  screenLimits: ScreenLimits;
  createRateLimit: CreateRateLimit;
  originFor: OriginFor;
}

export function addScreenRoutes({ route }: Api, dependencies: Dependencies): void {
  const {
    screens,
    fleets,
    feeds,
    screenLimits: limits,
    createRateLimit: limit,
    originFor,
  } = dependencies;
  const guessesFor = limit({ name: 'code', attempts: 10, perSeconds: QUARTER_HOUR });
  const guessesFrom = limit({ name: 'code-address', attempts: 30, perSeconds: QUARTER_HOUR });

  const listFor = async (member: Member): Promise<Screen[]> =>
    fleetWithin(member, await fleets.read(member.businessId)).screens;

  // Browsers do not send the part after #, so the token stays out of every proxy's log.
  const linkOf = (request: Request, id: string, token: string): ScreenLink => ({
    id,
    token,
    link: `${originFor(request)}${SCREEN_PATH}#${token}`,
  });

  route(
    { method: 'get', path: '/screens', summary: 'List screens', ...access, reply: screenList },
    async ({ member }) => feeds.creditRevisions(member.businessId, await listFor(member)),
  );

  route(
    {
      method: 'post',
      path: '/screens',
      summary: 'Add a screen',
      ...access,
      body: newScreenSchema,
      reply: newScreenReply,
      status: 201,
      isAtomic: true,
    },
    async ({ member, body, request, address }) => {
      const { businessId } = member;
      const place = await limits.placeFor(member, body);
      const isGuess = body.code !== undefined;
      if (isGuess) await Promise.all([guessesFor.spend(businessId), guessesFrom.spend(address)]);
      const { id, token } = await screens.create(businessId, { ...body, ...place });
      // Refunded and not reset, or pairing a TV of one's own would buy ten more guesses.
      if (isGuess) await Promise.all([guessesFor.refund(businessId), guessesFrom.refund(address)]);
      return token ? linkOf(request, id, token) : { id };
    },
  );

  route(
    {
      method: 'patch',
      path: SCREEN,
      summary: 'Change a screen',
      description: 'A `feedId` with no `layoutId` also takes a display’s layout off.',
      ...access,
      body: screenChangesSchema,
      reply: idReply,
      isAtomic: true,
    },
    async ({ member, params, body }) => {
      await limits.requireScreen(member, params.screenId);
      await limits.requirePlace(member, body);
      await screens.change(member.businessId, params.screenId, body);
      return { id: params.screenId };
    },
  );

  route(
    { method: 'delete', path: SCREEN, summary: 'Remove a screen', ...access, reply: screenList },
    async ({ member, params }) => {
      await limits.requireScreen(member, params.screenId);
      await screens.remove(member.businessId, params.screenId);
      return listFor(member);
    },
  );

  route(
    {
      method: 'post',
      path: `${SCREEN}/link`,
      summary: 'Renew a screen link',
      ...access,
      reply: screenLinkReply,
      isAtomic: true,
    },
    async ({ member, params: { screenId }, request }) => {
      await limits.requireScreen(member, screenId);
      return linkOf(request, screenId, await screens.renewToken(member.businessId, screenId));
    },
  );

  route(
    {
      method: 'post',
      path: `${SCREEN}/actions`,
      summary: 'Command a screen',
      ...access,
      body: screenActionSchema,
      reply: actionReply,
      isAtomic: true,
    },
    async ({ member, params, body }) => {
      await limits.requireScreen(member, params.screenId);
      await limits.requireAction(member, body);
      await screens.act(member.businessId, params.screenId, body);
      return { screens: 1 };
    },
  );

  route(
    {
      method: 'post',
      path: '/shops/:shopId/actions',
      summary: 'Command shop screens',
      ...access,
      body: screenActionSchema,
      reply: actionReply,
      isAtomic: true,
    },
    async ({ member, params, body }) => {
      await limits.requireAction(member, body);
      return screens.actInShop(member.businessId, params.shopId, body);
    },
  );
}
