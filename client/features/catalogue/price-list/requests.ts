import { request } from '#client/lib/http.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from '#shared/shop/price-list/limits.ts';
import type { ImportOptions, Preview } from '#shared/shop/price-list/preview.ts';

export const EXPORT_PATH = '/api/products.csv';

/** A file, how to import it, and what that would do. */
export interface Proposal {
  file: File;
  options: ImportOptions;
  preview: Preview;
}

function send<Reply>(step: string, file: File, query: Record<string, string>): Promise<Reply> {
  const form = new FormData();
  form.set('file', file);
  return request('POST', `/api/price-list/${step}?${new URLSearchParams(query)}`, form);
}

export async function propose(file: File, options: ImportOptions): Promise<Proposal> {
  return { file, options, preview: await send('preview', file, options) };
}

export async function proposeFile(chosen: File): Promise<Proposal> {
  if (chosen.size > MAX_FILE_BYTES) throw new Refusal('too-large', TOO_LARGE);
  // A copy, since a browser will not send a file again once it has been saved over.
  const file = new File([await chosen.arrayBuffer()], chosen.name);
  return propose(file, {
    missing: 'keep',
    locale: new Intl.NumberFormat().resolvedOptions().locale,
  });
}

export const confirm = ({ file, options, preview }: Proposal): Promise<unknown> =>
  send('import', file, { ...options, token: preview.token });
