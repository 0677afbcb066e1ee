import { z } from 'zod';
import type { ZodOpenApiOperationObject, ZodOpenApiResponseObject } from 'zod-openapi';
import { roleMay } from '#shared/identity/permissions.ts';
import { IDEMPOTENCY_HEADER, idempotencyKeySchema } from './read-call.ts';
import { type Access, type Route } from './route.ts';

export const PATH_PARAMETER = /:(\w+)/g;

const uploadForm = z.object({ file: z.file() });

const idempotencyHeader = z.object({ [IDEMPOTENCY_HEADER]: idempotencyKeySchema });

const locale = z.string().optional().describe('Such as `de-AT`. It overrides `Accept-Language`.');

/** "Add an item" is `addItem`. */
function operationIdOf(summary: string): string {
  return summary
    .toLowerCase()
    .replace(/ (an?|the)(?= )/g, '')
    .replace(/\W+(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

function securityOf(access: Access): Record<string, string[]>[] {
  if (access === 'public' || access === 'sign-in') return [];
  if (access === 'screen') return [{ screenToken: [] }];
  return roleMay('token', access) ? [{ apiToken: [] }, { session: [] }] : [{ session: [] }];
}

function parametersOf(route: Route): ZodOpenApiOperationObject['requestParams'] {
  const { path, query, isAtomic, isIdempotent } = route;
  const names = Array.from(path.matchAll(PATH_PARAMETER), ([, name = '']) => name);
  return {
    path: z.object(Object.fromEntries(names.map((name) => [name, z.string()]))),
    ...(query && { query }),
    ...((route.reply === 'csv' || route.reply === 'zip') && {
      query: z.object({ ...query?.shape, locale }),
    }),
    ...((isIdempotent || isAtomic) && { header: idempotencyHeader }),
  };
}

function requestBodyOf({ body, isUpload }: Route): ZodOpenApiOperationObject['requestBody'] {
  if (isUpload)
    return { required: true, content: { 'multipart/form-data': { schema: uploadForm } } };
  return (
    body && {
      required: !body.safeParse(undefined).success,
      content: { 'application/json': { schema: body } },
    }
  );
}

function responseOf({ reply }: Route): ZodOpenApiResponseObject {
  if (reply === 'redirect') {
    return {
      description: 'A redirect, for a browser.',
      headers: z.object({ Location: z.string() }),
    };
  }
  if (reply === 'headers') return { description: 'Done.' };
  if (reply === 'csv' || reply === 'zip') {
    const type = reply === 'csv' ? 'text/csv' : 'application/zip';
    return { description: 'A download.', content: { [type]: { schema: z.string() } } };
  }
  return {
    description: reply.description ?? 'Done.',
    content: { 'application/json': { schema: reply } },
  };
}

export function describeOperation(route: Route): ZodOpenApiOperationObject {
  return {
    operationId: operationIdOf(route.summary),
    tags: [route.section],
    summary: route.summary,
    description: route.description,
    security: securityOf(route.access),
    requestParams: parametersOf(route),
    requestBody: requestBodyOf(route),
    responses: {
      [route.status]: responseOf(route),
      '4XX': { $ref: '#/components/responses/Refused' },
      '5XX': { $ref: '#/components/responses/Failed' },
    },
  };
}
