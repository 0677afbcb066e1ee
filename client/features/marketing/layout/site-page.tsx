import type { ReactElement, ReactNode } from 'react';
import { useSite } from '#client/ui/layout/site.ts';
import { Contact } from './contact.tsx';
import { SiteFooter } from './site-footer.tsx';
import { SiteHeader } from './site-header.tsx';

/** The frame of a marketing page, which always ends with a way to get in touch. */
export function SitePage({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <title>{`${title} · ${useSite().serviceName}`}</title>
      <SiteHeader />
      <main>
        {children}
        <Contact />
      </main>
      <SiteFooter />
    </>
  );
}
