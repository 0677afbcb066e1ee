import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { layoutChangesSchema, layoutReply, newLayoutSchema } from '#shared/layouts/schemas.ts';
import type { Layouts } from './service.ts';

const LAYOUT = '/layouts/:layoutId';
const reading = { method: 'get', may: 'edit-content', keepsToLimits: true } as const;
// A layout may be on any shop's screens, so someone who has limits cannot change one.
const writing = { may: 'edit-layouts', isAtomic: true } as const;
const layoutList = z.array(layoutReply).describe('Oldest first.');

export function addLayoutRoutes({ route }: Api, layouts: Layouts): void {
  route(
    { ...reading, path: '/layouts', summary: 'List layouts', reply: layoutList },
    ({ member }) => layouts.list(member),
  );

  route(
    {
      ...writing,
      method: 'post',
      path: '/layouts',
      summary: 'Add a layout',
      body: newLayoutSchema,
      reply: layoutReply,
      status: 201,
    },
    ({ member, body }) => layouts.create(member.businessId, body),
  );

  route(
    { ...reading, path: LAYOUT, summary: 'Get a layout', reply: layoutReply },
    ({ member, params }) => layouts.require(member, params.layoutId),
  );

  route(
    {
      ...writing,
      method: 'patch',
      path: LAYOUT,
      summary: 'Change a layout',
      description: '`zones` and `strip` are each replaced whole.',
      body: layoutChangesSchema,
      reply: layoutReply,
    },
    ({ member, params, body }) => layouts.change(member.businessId, params.layoutId, body),
  );

  route(
    {
      ...writing,
      method: 'delete',
      path: LAYOUT,
      summary: 'Remove a layout',
      description: 'Refused while a screen has it.',
      reply: layoutList,
    },
    async ({ member, params }) => {
      await layouts.remove(member.businessId, params.layoutId);
      return layouts.list(member);
    },
  );
}
