import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { idFor, newId } from '#server/platform/runtime/random.ts';
import { soldOutSchema } from '#shared/catalogue/catalogue-schemas.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import * as edits from '#shared/catalogue/edit-option-sets.ts';
import * as schemas from '#shared/catalogue/option-set-schemas.ts';
import { optionSetReply } from '#shared/catalogue/option-set.ts';
import { requireOptionSet } from '#shared/catalogue/product-choices.ts';
import { revisionReply } from '#shared/catalogue/product.ts';
import { requireLanguages, revisionOf } from './routes.ts';
import type { Context } from './service.ts';
import { catalogueWithin } from './within.ts';

const may = 'edit-catalogue';
const SET = '/option-sets/:setId';
const SOLD_OUT = '/choices/:choiceId/sold-out';

const savedSetReply = optionSetReply.extend(revisionReply.shape).meta({ id: 'SavedOptionSet' });

function savedIn(catalogue: Catalogue, id: string): z.output<typeof savedSetReply> {
  return { ...requireOptionSet(catalogue, id), ...revisionOf(catalogue) };
}

function requireSetLanguages(set: schemas.OptionSetChanges): void {
  for (const { translations } of [set, ...(set.choices ?? [])]) requireLanguages(translations);
}

export function addOptionSetRoutes({ route }: Api, { catalogues, shops }: Context): void {
  const { read, revise } = catalogues;

  route(
    {
      method: 'get',
      path: '/option-sets',
      summary: 'List sets of choices',
      may: 'edit-content',
      keepsToLimits: true,
      reply: z.array(optionSetReply),
    },
    async ({ member }) => catalogueWithin(member, await read(member.businessId)).optionSets ?? [],
  );

  route(
    {
      method: 'post',
      path: '/option-sets',
      summary: 'Add a set of choices',
      may,
      body: schemas.newOptionSetSchema,
      isIdempotent: true,
      reply: savedSetReply,
      status: 201,
    },
    async ({ member: { businessId }, body, idempotencyKey }) => {
      requireSetLanguages(body);
      const id = idFor(businessId, `option-set ${idempotencyKey}`);
      const saved = await revise(businessId, (old) => edits.addOptionSet(old, id, body, newId));
      return savedIn(saved, id);
    },
  );

  route(
    {
      method: 'patch',
      path: SET,
      summary: 'Change a set of choices',
      may,
      body: schemas.optionSetPatchSchema,
      isAtomic: true,
      reply: savedSetReply,
    },
    async ({ member, params: { setId }, body: { expected, ...changes } }) => {
      requireSetLanguages(changes);
      const saved = await revise(member.businessId, (old) => {
        edits.requireVersion(old, setId, expected?.version);
        return edits.changeOptionSet(old, setId, changes, newId);
      });
      return savedIn(saved, setId);
    },
  );

  route(
    {
      method: 'delete',
      path: SET,
      summary: 'Remove a set of choices',
      description: 'Its products stay on sale without it.',
      may,
      isAtomic: true,
      reply: revisionReply,
    },
    ({ member, params }) =>
      revise(member.businessId, (old) => edits.removeOptionSet(old, params.setId)).then(revisionOf),
  );

  route(
    {
      method: 'post',
      path: `${SET}/products`,
      summary: 'Give a set of choices to products, or take it from them',
      may,
      body: schemas.setUsersSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    ({ member, params, body }) =>
      revise(member.businessId, (old) => edits.changeSetUsers(old, params.setId, body)).then(
        revisionOf,
      ),
  );

  route(
    {
      method: 'post',
      path: SOLD_OUT,
      summary: 'Mark a choice sold out in every shop',
      may,
      body: soldOutSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    ({ member, params, body }) =>
      revise(member.businessId, (old) => edits.markChoice(old, params.choiceId, body.soldOut)).then(
        revisionOf,
      ),
  );

  route(
    {
      method: 'post',
      path: `/shops/:shopId${SOLD_OUT}`,
      summary: 'Mark a choice sold out in one shop',
      may: 'mark-sold-out',
      keepsToLimits: true,
      body: soldOutSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    async ({ member, params: { shopId, choiceId }, body }) => {
      await shops.requireFor(member, shopId);
      return revisionOf(
        await revise(member.businessId, (old) =>
          edits.markChoice(old, choiceId, body.soldOut, shopId),
        ),
      );
    },
  );
}
