import { useContext, type ReactElement, type ReactNode } from 'react';
import { WHOLE } from '#shared/core/rectangle.ts';
import { Area, PanelsContext } from './area.tsx';
import { BrandGround } from './brand-ground.tsx';
import { Canvas } from './canvas.tsx';
import type { CanvasSize } from './shape.ts';

interface OnPanelsProps {
  children: (size: CanvasSize) => ReactNode;
}

/** A canvas for a zone. On a wall, each panel with a fair share has one, so no text meets a bezel. */
export function OnPanels({ children }: OnPanelsProps): ReactElement {
  const panels = useContext(PanelsContext) ?? [WHOLE];
  const largest = Math.max(...panels.map(({ width, height }) => width * height));
  return (
    <BrandGround>
      {panels.map(
        (panel, index) =>
          panel.width * panel.height >= largest / 2 && (
            <Area key={index} {...panel}>
              <Canvas>{children}</Canvas>
            </Area>
          ),
      )}
    </BrandGround>
  );
}
