import { createContext, useContext, useLayoutEffect, useMemo } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { seenFrom, type Rectangle } from '#shared/core/rectangle.ts';

/** A wall's panels, row by row, as far as they lie in the present box. Nothing off a wall. */
export const PanelsContext = createContext<readonly Rectangle[] | undefined>(undefined);

/** The present box's area, in screens: a quarter for a side panel, four for a wall of two by two. */
export const ShareContext = createContext(1);

/** On a wall, the present box's exact width over its height, which measuring would round. */
export const RatioContext = createContext(NaN);

/** A box within its nearest positioned ancestor: a zone, the room above a strip, or a wall. */
export function Area(props: Rectangle & { children?: ReactNode }): ReactElement {
  const { x, y, width, height, children } = props;
  const outer = useContext(PanelsContext);
  const panels = useMemo(
    () => outer && seenFrom({ x, y, width, height }, outer),
    [outer, x, y, width, height],
  );
  const share = (useContext(ShareContext) * width * height) / 10_000;
  const ratio = (useContext(RatioContext) * width) / height;
  // Old televisions have no observer of sizes, and measure again only on this event.
  useLayoutEffect(() => void window.dispatchEvent(new Event('resize')), [width, height]);

  const place = { left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` };
  return (
    <div style={{ position: 'absolute', overflow: 'hidden', ...place }}>
      <PanelsContext value={panels}>
        <ShareContext value={share}>
          <RatioContext value={ratio}>{children}</RatioContext>
        </ShareContext>
      </PanelsContext>
    </div>
  );
}
