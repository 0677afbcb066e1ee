import type { ReactElement, ReactNode } from 'react';
import { BrandGround } from '#client/drawing/brand-ground.tsx';
import { EachPanel, type OnPanelsProps } from '#client/drawing/on-panels.tsx';
import { ShapingContext, type Shaping } from '#client/drawing/shaping.ts';
import { fitHead } from './fit-head.ts';
import { fitOnPanels } from './fit-on-panels.ts';

const SHAPING: Shaping = { Spread, fitWords: fitOnPanels, fitHead };

/** The slides in it suit themselves to a zone or a wall. */
export function Shaped({ children }: { children?: ReactNode }): ReactElement {
  return <ShapingContext value={SHAPING}>{children}</ShapingContext>;
}

/** The ground lies behind the slide and not around it, since a theme has a typeface of its own. */
function Spread({ children }: OnPanelsProps): ReactElement {
  return (
    <>
      <BrandGround />
      <EachPanel>{children}</EachPanel>
    </>
  );
}
