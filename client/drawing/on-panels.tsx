import { useContext, type ReactElement, type ReactNode } from 'react';
import { WHOLE } from '#shared/core/rectangle.ts';
import { Area, PanelsContext } from './area.tsx';
import { BrandGround } from './brand-ground.tsx';
import { Canvas } from './canvas.tsx';
import type { CanvasSize } from './shape.ts';
import type { ShareOf } from './shaping.ts';

export interface OnPanelsProps {
  children: (size: CanvasSize, shareOf: ShareOf) => ReactNode;
}

/** A canvas on each panel, in the brand's colours and typeface. */
export function OnPanels({ children }: OnPanelsProps): ReactElement {
  return (
    <BrandGround>
      <EachPanel>{children}</EachPanel>
    </BrandGround>
  );
}

/** A canvas for a zone. On a wall, each panel with a fair share has one, so no text meets a bezel. */
export function EachPanel({ children }: OnPanelsProps): ReactElement {
  const panels = useContext(PanelsContext) ?? [WHOLE];
  const largest = Math.max(...panels.map(({ width, height }) => width * height));
  const used = panels.filter(({ width, height }) => width * height >= largest / 2);
  return (
    <>
      {used.map((panel, index) => (
        <Area key={panels.indexOf(panel)} {...panel}>
          <Canvas>{(size) => children(size, shareAt(index, used.length))}</Canvas>
        </Area>
      ))}
    </>
  );
}

/** Even runs, in order. A list that is too short to go round is shown whole on every panel. */
function shareAt(index: number, count: number): ShareOf {
  return (entries) => {
    const start = (at: number): number => Math.ceil((at * entries.length) / count);
    return entries.length < count ? entries : entries.slice(start(index), start(index + 1));
  };
}
