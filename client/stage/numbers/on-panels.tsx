import { use, type ReactElement, type ReactNode } from 'react';
import { Area, PanelsContext } from '#client/drawing/area.tsx';
import { useBrandStyle } from '#client/drawing/brand-style.ts';
import { Canvas } from '#client/drawing/canvas.tsx';
import type { Size } from '#client/drawing/use-size.ts';
import { WHOLE } from '#shared/core/rectangle.ts';
import styles from './numbers.module.css';

/** A canvas for a zone. On a wall, each panel with a fair share has one, so no number meets a bezel. */
export function OnPanels({ children }: { children: (size: Size) => ReactNode }): ReactElement {
  const panels = use(PanelsContext) ?? [WHOLE];
  const largest = Math.max(...panels.map(({ width, height }) => width * height));
  return (
    <div className={styles.ground} style={useBrandStyle('bold')}>
      {panels.map(
        (panel, index) =>
          panel.width * panel.height >= largest / 2 && (
            <Area key={index} {...panel}>
              <Canvas>{children}</Canvas>
            </Area>
          ),
      )}
    </div>
  );
}
