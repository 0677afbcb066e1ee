import { useSite } from '#client/ui/layout/site.ts';
import { SCREEN_PATH } from '#shared/protocol/pages.ts';

/** What to type into a TV's browser. */
export function useScreenAddress(): string {
  return (useSite().origin ?? location.origin) + SCREEN_PATH;
}
