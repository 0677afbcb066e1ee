import { finished } from 'node:stream/promises';
import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import type { Downloads } from './service.ts';

// Not for API tokens: one that leaks must not give away everything in one request.
const spec = { method: 'get', may: 'manage-business' } as const;

export function addDownloadRoutes({ route }: Api, downloads: Downloads): void {
  route(
    {
      ...spec,
      path: '/business/download-check',
      summary: 'Check that a download may begin',
      description: 'Is refused as the download would be, which a link cannot show.',
      reply: z.object({}),
    },
    async ({ member }) => {
      await downloads.check(member.businessId);
      return {};
    },
  );

  route(
    { ...spec, path: '/business/download.zip', summary: 'Download the business', reply: 'zip' },
    ({ member, t, request, response }) => {
      if (request.method === 'HEAD') return downloads.check(member.businessId).then(() => null);
      const over = finished(response).catch(() => undefined);
      return downloads.begin(member.businessId, t, over);
    },
  );
}
