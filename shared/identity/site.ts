import type { SessionReply } from './auth.ts';

export type Site = SessionReply['site'];

export const DEFAULT_SERVICE_NAME = 'Vitrine';

export function phoneLink({ phone }: Site): string {
  return `tel:${phone.replace(/[^\d+]/g, '')}`;
}

export function emailLink({ email }: Site, subject?: string): string {
  return `mailto:${email}${subject ? `?subject=${encodeURIComponent(subject)}` : ''}`;
}
