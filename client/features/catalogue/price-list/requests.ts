import { api } from '#client/data/http.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from '#shared/catalogue/price-list/limits.ts';
import type { ImportOptions, Preview } from '#shared/catalogue/price-list/preview.ts';
import type { Corrections } from '#shared/catalogue/price-list/roles.ts';
import { Refusal } from '#shared/core/refusal.ts';

/** By a question's id, or by its topic for all that have no answer of their own. */
export type Answers = Record<string, string>;

export interface Choices extends Omit<ImportOptions, 'answers' | 'columns'> {
  answers: Answers;
  columns: Corrections;
}

/** A file, how to import it, and what that would do. */
export interface Proposal {
  file: File;
  choices: Choices;
  preview: Preview;
}

const pairs = (values: Record<string, string>): string =>
  Object.entries(values)
    .map((pair) => pair.join(':'))
    .join();

export const isCorrected = ({ columns, headingRow }: Choices): boolean =>
  headingRow !== undefined || Object.keys(columns).length > 0;

function inputOf(file: File, choices: Choices): { query: ImportOptions; body: FormData } {
  const body = new FormData();
  body.set('file', file);
  return {
    query: { ...choices, answers: pairs(choices.answers), columns: pairs(choices.columns) },
    body,
  };
}

export async function propose(file: File, choices: Choices): Promise<Proposal> {
  return {
    file,
    choices,
    preview: await api('POST /api/price-list/preview', inputOf(file, choices)),
  };
}

/** A browser will not send a file again once it has been saved over. */
export async function copyOf(chosen: File): Promise<File> {
  if (chosen.size > MAX_FILE_BYTES) throw new Refusal('too-large', TOO_LARGE);
  return new File([await chosen.arrayBuffer()], chosen.name);
}

export function confirm({ file, choices, preview: { token } }: Proposal): Promise<unknown> {
  const { query, body } = inputOf(file, choices);
  return api('POST /api/price-list/import', { query: { ...query, token }, body });
}
