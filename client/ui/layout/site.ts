import { createContext, use } from 'react';
import { DEFAULT_SERVICE_NAME, type Site } from '#shared/identity/site.ts';

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('useSite is only for pages shown once the server has answered.');
  return site;
}

/** Also for the pages that are shown when the server has not answered. */
export function useServiceName(): string {
  return use(SiteContext)?.serviceName ?? DEFAULT_SERVICE_NAME;
}
