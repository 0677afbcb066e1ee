import type { Request } from 'express';
import { z } from 'zod';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { CreateRateLimit } from '#server/platform/db/rate-limit.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { OriginFor } from '#server/platform/http/own-origin.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { SCREEN_PATH } from '#shared/protocol/pages.ts';
import { screenLinkReply, screenReply } from '#shared/screens/replies.ts';
import {
  newScreenSchema,
  screenActionSchema,
  screenChangesSchema,
  type ScreenAction,
  type ScreenChanges,
  type ScreenLink,
  type ScreenSettings,
} from '#shared/screens/screen.ts';
import type { Fleets } from './fleets.ts';
import type { Screens } from './service.ts';

const may = 'manage-screens';
const SCREEN = '/screens/:screenId';
const QUARTER_HOUR = 15 * 60;

const screenList = z.array(screenReply).describe('Oldest first.');
const idReply = z.object({ id: z.string() });
const newScreenReply = z.union([
  screenLinkReply,
  idReply.describe('When it was paired by `code`.'),
]);
const actionReply = z.object({ screens: z.int().describe('How many it went to.') });

interface Dependencies {
  screens: Screens;
  fleets: Fleets;
  shops: Shops;
  feeds: Feeds;
  createRateLimit: CreateRateLimit;
  originFor: OriginFor;
}

interface Names {
  ofShop: (shopId: string) => Promise<string>;
  ofFeed: (feedId: string) => Promise<string>;
}

/** For the history: each setting that these changes give a new value. */
async function changeSentences(
  old: ScreenSettings,
  changes: ScreenChanges,
  names: Names,
): Promise<string[]> {
  const { name, shopId, feedId, rotation, isDarkWhenClosed } = { ...old, ...changes };
  const screen = `the screen “${name}”`;
  return [
    old.name !== name && `Renamed the screen “${old.name}” to “${name}”.`,
    old.shopId !== shopId && `Moved ${screen} to ${await names.ofShop(shopId)}.`,
    old.feedId !== feedId && `Set ${screen} to play “${await names.ofFeed(feedId)}”.`,
    old.rotation !== rotation && `Set the rotation of ${screen} to ${rotation}°.`,
    old.isDarkWhenClosed !== isDarkWhenClosed &&
      `Set ${screen} to ${isDarkWhenClosed ? 'go dark' : 'stay on'} when its shop is closed.`,
  ].filter((each) => each !== false);
}

/** Identifying a screen changes nothing. */
async function actionSentences(
  target: string,
  old: ScreenSettings[],
  action: ScreenAction,
  names: Names,
): Promise<string[]> {
  if (action.kind !== 'change-feed')
    return action.kind === 'reload' && old.length > 0 ? [`Reloaded ${target}.`] : [];
  if (old.every(({ feedId }) => feedId === action.feedId)) return [];
  return [`Set ${target} to play “${await names.ofFeed(action.feedId)}”.`];
}

export function addScreenRoutes({ route }: Api, dependencies: Dependencies): void {
  const { screens, fleets, shops, feeds, createRateLimit: limit, originFor } = dependencies;
  const guessesFor = limit({ name: 'code', attempts: 10, perSeconds: QUARTER_HOUR });
  const guessesFrom = limit({ name: 'code-address', attempts: 30, perSeconds: QUARTER_HOUR });

  // Browsers do not send the part after #, so the token stays out of every proxy's log.
  const linkOf = (request: Request, id: string, token: string): ScreenLink => ({
    id,
    token,
    link: `${originFor(request)}${SCREEN_PATH}#${token}`,
  });

  const namesIn = (businessId: string): Names => ({
    ofShop: async (shopId) => (await shops.require(businessId, shopId)).name,
    ofFeed: (feedId) => feeds.nameOf(businessId, feedId),
  });

  route(
    { method: 'get', path: '/screens', summary: 'List screens', may, reply: screenList },
    async ({ member }) => (await fleets.read(member.businessId)).screens,
  );

  route(
    {
      method: 'post',
      path: '/screens',
      summary: 'Add a screen',
      may,
      body: newScreenSchema,
      reply: newScreenReply,
      status: 201,
    },
    async ({ member: { businessId }, body, request, address, note }) => {
      const isGuess = body.code !== undefined;
      if (isGuess) await Promise.all([guessesFor.spend(businessId), guessesFrom.spend(address)]);
      const { id, token } = await screens.create(businessId, body);
      note(`Added the screen “${body.name}”.`);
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
      may,
      body: screenChangesSchema,
      reply: idReply,
    },
    async ({ member, params, body, note }) => {
      const old = await screens.requireOwn(member.businessId, params.screenId);
      await screens.change(member.businessId, params.screenId, body);
      note(...(await changeSentences(old, body, namesIn(member.businessId))));
      return { id: params.screenId };
    },
  );

  route(
    { method: 'delete', path: SCREEN, summary: 'Remove a screen', may, reply: screenList },
    async ({ member, params, note }) => {
      const { name } = await screens.requireOwn(member.businessId, params.screenId);
      await screens.remove(member.businessId, params.screenId);
      note(`Removed the screen “${name}”.`);
      return (await fleets.read(member.businessId)).screens;
    },
  );

  route(
    {
      method: 'post',
      path: `${SCREEN}/link`,
      summary: 'Renew a screen link',
      may,
      reply: screenLinkReply,
    },
    async ({ member: { businessId }, params: { screenId }, request, note }) => {
      const { name } = await screens.requireOwn(businessId, screenId);
      const token = await screens.renewToken(businessId, screenId);
      note(`Gave the screen “${name}” a new link.`);
      return linkOf(request, screenId, token);
    },
  );

  route(
    {
      method: 'post',
      path: `${SCREEN}/actions`,
      summary: 'Command a screen',
      may,
      body: screenActionSchema,
      reply: actionReply,
    },
    async ({ member, params, body, note }) => {
      const old = await screens.requireOwn(member.businessId, params.screenId);
      const count = await screens.act(member.businessId, { _id: params.screenId }, body);
      if (count === 0) throw new Refusal('screen-not-found');
      note(
        ...(await actionSentences(
          `the screen “${old.name}”`,
          [old],
          body,
          namesIn(member.businessId),
        )),
      );
      return { screens: count };
    },
  );

  route(
    {
      method: 'post',
      path: '/shops/:shopId/actions',
      summary: 'Command shop screens',
      may,
      body: screenActionSchema,
      reply: actionReply,
    },
    async ({ member: { businessId }, params, body, note }) => {
      const { id: shopId, name } = await shops.require(businessId, params.shopId);
      const old = (await screens.list(businessId)).filter((screen) => screen.shopId === shopId);
      const count = await screens.act(businessId, { shopId }, body);
      note(...(await actionSentences(`every screen at ${name}`, old, body, namesIn(businessId))));
      return { screens: count };
    },
  );
}
