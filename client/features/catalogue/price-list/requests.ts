import { request } from '#client/data/http.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from '#shared/catalogue/price-list/limits.ts';
import type { ImportOptions, Preview } from '#shared/catalogue/price-list/preview.ts';
import { Refusal } from '#shared/core/refusal.ts';

export const EXPORT_PATH = '/api/products.csv';

/** By a question's id, or by its topic for all that have no answer of their own. */
export type Answers = Record<string, string>;

export interface Choices extends Omit<ImportOptions, 'answers'> {
  answers: Answers;
}

/** A file, how to import it, and what that would do. */
export interface Proposal {
  file: File;
  choices: Choices;
  preview: Preview;
}

function send<Reply>(
  step: string,
  file: File,
  choices: Choices & { token?: string },
): Promise<Reply> {
  const answers = Object.entries(choices.answers).map((pair) => pair.join(':'));
  const query = new URLSearchParams({ ...choices, answers: answers.join() });
  const form = new FormData();
  form.set('file', file);
  return request('POST', `/api/price-list/${step}?${query}`, form);
}

export async function propose(file: File, choices: Choices): Promise<Proposal> {
  return { file, choices, preview: await send('preview', file, choices) };
}

/** A browser will not send a file again once it has been saved over. */
export async function copyOf(chosen: File): Promise<File> {
  if (chosen.size > MAX_FILE_BYTES) throw new Refusal('too-large', TOO_LARGE);
  return new File([await chosen.arrayBuffer()], chosen.name);
}

export const confirm = ({ file, choices, preview }: Proposal): Promise<unknown> =>
  send('import', file, { ...choices, token: preview.token });
