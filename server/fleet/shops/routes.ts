import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { note } from '#server/platform/db/transaction.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Platform } from '#server/platform/modules/module.ts';
import { languageSchema } from '#server/platform/runtime/languages.ts';
import { msg, type Translate } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { worksIn } from '#shared/identity/permissions.ts';
import { changePhoneSettings, phoneChangesSchema } from '#shared/orders/phone-settings.ts';
import { hoursInWords, weekdayName } from '#shared/schedule/calendar-words.ts';
import { findOverlap } from '#shared/screens/opening-hours.ts';
import { newShopSchema, shopReply, type Shop, type ShopLanguages } from '#shared/screens/shop.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { notePhoneChanges } from './phone-notes.ts';
import type { Shops } from './service.ts';

const may = 'manage-screens';
const shopList = z.array(shopReply).describe('Oldest first.');

const newShop = newShopSchema.extend({
  language: languageSchema.nullish().describe('Null to follow the business’s, as a new shop does.'),
  secondLanguage: languageSchema.nullish().describe('Null for none.'),
});
const shopChanges = newShop
  .extend({
    phoneOrders: phoneChangesSchema
      .nullable()
      .describe('Turns them on, and fields left out keep their values. Null turns them off.'),
  })
  .partial()
  .strict();

export interface Dependencies extends Platform {
  businesses: Businesses;
}

function noteChanges(
  old: Shop,
  { name: shop, timeZone, hasOwnTimeZone, openingHours, language, secondLanguage, tax }: Shop,
): void {
  if (old.name !== shop) note('shop-renamed', { from: old.name, to: shop });
  if (old.timeZone !== timeZone) note('shop-zone-changed', { shop, timeZone });
  else if (old.hasOwnTimeZone !== hasOwnTimeZone)
    note(hasOwnTimeZone ? 'shop-given-own-zone' : 'shop-given-business-zone', { shop });
  if (!isDeepStrictEqual(old.openingHours, openingHours)) note('shop-hours-changed', { shop });
  if (old.language !== language) {
    if (language) note('shop-language-changed', { shop, language });
    else note('shop-given-business-language', { shop });
  }
  if (old.secondLanguage !== secondLanguage) {
    if (secondLanguage) note('shop-second-language-changed', { shop, language: secondLanguage });
    else note('shop-second-language-removed', { shop });
  }
  if (!isDeepStrictEqual(old.tax, tax)) {
    if (tax) note('shop-tax-changed', { shop, ...tax });
    else note('shop-tax-removed', { shop });
  }
}

function refuseOverlap(t: Translate, openingHours?: Shop['openingHours']): void {
  const [one, other] =
    findOverlap(openingHours ?? [])?.map(({ weekday, opens, closes }) =>
      msg('{day} {hours}', { day: weekdayName(t, weekday), hours: hoursInWords(t, opens, closes) }),
    ) ?? [];
  if (!one || !other) return;
  throw new Refusal(
    'invalid-input',
    msg('These hours overlap: {one}, and {other}.', { one, other }),
  );
}

export function addShopRoutes({ route }: Api, shops: Shops, dependencies: Dependencies): void {
  const { businesses, modules } = dependencies;

  async function zoneOf(
    businessId: string,
    own?: string | null,
  ): Promise<Pick<Shop, 'timeZone' | 'hasOwnTimeZone'>> {
    if (own) return { timeZone: own, hasOwnTimeZone: true };
    const business = await businesses.find(businessId);
    if (!business) throw new Refusal('business-not-found');
    return { timeZone: business.timeZone, hasOwnTimeZone: false };
  }

  async function refuseOneLanguageTwice(
    businessId: string,
    { language, secondLanguage }: Partial<ShopLanguages>,
  ): Promise<void> {
    if (!secondLanguage) return;
    const first = language ?? (await businesses.find(businessId))?.language;
    if (first !== secondLanguage) return;
    throw new Refusal('invalid-input', msg('The second language must differ from the shop’s own.'));
  }

  route(
    {
      method: 'get',
      path: '/shops',
      summary: 'List shops',
      may: 'see-shops',
      keepsToLimits: true,
      reply: shopList,
    },
    async ({ member }) =>
      (await shops.list(member.businessId)).filter(({ id }) => worksIn(member, id)),
  );

  route(
    {
      method: 'post',
      path: '/shops',
      summary: 'Add a shop',
      may,
      body: newShop,
      reply: shopReply,
      isAtomic: true,
      status: 201,
    },
    async ({ member: { businessId }, body, t }) => {
      refuseOverlap(t, body.openingHours);
      await refuseOneLanguageTwice(businessId, body);
      const zone = await zoneOf(businessId, body.timeZone);
      const shop = await shops.create(businessId, { ...body, ...zone });
      note('shop-added', { shop: shop.name });
      return shop;
    },
  );

  route(
    {
      method: 'patch',
      path: '/shops/:shopId',
      summary: 'Change a shop',
      may,
      body: shopChanges,
      reply: shopReply,
      isAtomic: true,
    },
    async ({ member: { businessId }, params: { shopId }, body, t }) => {
      const old = await shops.require(businessId, shopId);
      // Only what changes is checked, so that a shop which already breaks a rule can be edited.
      const { openingHours, language = old.language, secondLanguage = old.secondLanguage } = body;
      if (!isDeepStrictEqual(openingHours, old.openingHours)) refuseOverlap(t, openingHours);
      if (language !== old.language || secondLanguage !== old.secondLanguage)
        await refuseOneLanguageTwice(businessId, { language, secondLanguage });

      const { timeZone, phoneOrders: asked, ...changes } = body;
      const zone = timeZone === undefined ? {} : await zoneOf(businessId, timeZone);
      const today = tradingDayAt({ ...old, ...changes, ...zone }, Date.now());
      const phoneOrders =
        asked &&
        changePhoneSettings(await shops.lastPhoneSettings(businessId, shopId), asked, today);
      const shop = await shops.change(businessId, shopId, { ...changes, ...zone, phoneOrders });
      noteChanges(old, shop);
      notePhoneChanges(old, shop, today);
      return shop;
    },
  );

  route(
    {
      method: 'delete',
      path: '/shops/:shopId',
      summary: 'Remove a shop',
      may,
      reply: shopList,
      isAtomic: true,
    },
    async ({ member: { businessId }, params: { shopId } }) => {
      const { name } = await shops.require(businessId, shopId);
      for (const { beforeShopRemoval } of modules) await beforeShopRemoval?.(businessId, shopId);
      await shops.remove(businessId, shopId);
      for (const { afterShopRemoval } of modules) await afterShopRemoval?.(businessId, shopId);
      note('shop-removed', { shop: name });
      return shops.list(businessId);
    },
  );
}
