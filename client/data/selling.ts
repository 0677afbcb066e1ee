import { useUser } from './session/session.ts';

/** Whether the pages and controls for selling are shown. */
export function useSelling(): boolean {
  const { isSelling, hasProducts } = useUser();
  return isSelling || hasProducts;
}
