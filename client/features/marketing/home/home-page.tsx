import type { ReactElement } from 'react';
import { SitePage } from '../layout/site-page.tsx';
import { Claims } from './claims.tsx';
import { Demos } from './demos.tsx';
import { Hero } from './hero.tsx';
import { Highlights } from './highlights.tsx';
import { Programs } from './programs.tsx';

export function HomePage(): ReactElement {
  return (
    <SitePage title="Digital signage">
      <Hero />
      <Claims />
      <Programs />
      <Highlights />
      <Demos />
    </SitePage>
  );
}
