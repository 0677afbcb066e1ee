import { z } from 'zod';
import {
  createDocument,
  type ZodOpenApiComponentsObject,
  type ZodOpenApiPathsObject,
} from 'zod-openapi';
import { errorReply } from '#shared/core/replies.ts';
import { API_TOKEN_PREFIX } from '#shared/identity/api-token.ts';
import { VERSION as version } from '../runtime/project-root.ts';
import type { Api } from './api.ts';
import { describeOperation, PATH_PARAMETER } from './openapi-operation.ts';
import type { Route } from './route.ts';

const errorContent = { 'application/json': { schema: errorReply } };

function componentsOf(cookieName: string): ZodOpenApiComponentsObject {
  return {
    securitySchemes: {
      apiToken: {
        type: 'http',
        scheme: 'bearer',
        description: `Made on the dashboard. It starts with \`${API_TOKEN_PREFIX}\`.`,
      },
      session: {
        type: 'apiKey',
        in: 'cookie',
        name: cookieName,
        description: 'Set by signing in.',
      },
      screenToken: {
        type: 'http',
        scheme: 'bearer',
        description: 'A screen’s own token: 64 hexadecimal characters.',
      },
    },
    responses: {
      Refused: { description: 'Refused. The code says why.', content: errorContent },
      Failed: { description: 'A change may or may not have been stored.', content: errorContent },
    },
  };
}

function describeApi(routes: readonly Route[], cookieName: string): Record<string, unknown> {
  const listed = routes.filter(({ isUnlisted }) => !isUnlisted);
  const paths: ZodOpenApiPathsObject = {};
  for (const route of listed) {
    const path = `/api${route.path.replace(PATH_PARAMETER, '{$1}')}`;
    paths[path] = { ...paths[path], [route.method]: describeOperation(route) };
  }

  const document = createDocument(
    {
      openapi: '3.1.0',
      info: { title: 'Vitrine', version, description: 'Replies may gain fields and error codes.' },
      servers: [{ url: '/' }],
      tags: [...new Set(listed.map(({ section }) => section))].map((name) => ({ name })),
      paths,
      components: componentsOf(cookieName),
    },
    {
      // Or a generated client would refuse a reply from a later version, with one more field.
      override({ jsonSchema, io }) {
        if (io === 'output' && jsonSchema.additionalProperties === false) {
          delete jsonSchema.additionalProperties;
        }
      },
    },
  );
  return { ...document };
}

export function addOpenApiRoute(
  { publicRoute }: Api,
  routes: readonly Route[],
  cookieName: string,
): void {
  // Made on first use, when the table is complete, which also keeps it out of the start-up time.
  let document: Record<string, unknown> | undefined;
  publicRoute(
    {
      method: 'get',
      path: '/openapi.json',
      summary: 'Describe the API',
      reply: z.looseObject({}).describe('This document.'),
    },
    async () => (document ??= describeApi(routes, cookieName)),
  );
}
