import type { Author } from '#shared/identity/history.ts';

export const ROLE_LABELS: Record<Author['kind'], string> = {
  owner: 'Owner',
  editor: 'Editor',
  counter: 'Counter',
  token: 'API token',
};
