import type { ReactElement, ReactNode } from 'react';
import { PanelsContext, RatioContext, ShareContext } from '#client/drawing/area.tsx';
import type { WallShape } from '#shared/walls/geometry.ts';
import { Shaped } from '../shaping/shaped.tsx';

interface WallCanvasProps {
  shape: WallShape;
  children?: ReactNode;
}

/**
 * Tells what is drawn in a wall's box about the wall. None of it is measured, so that every panel
 * and every preview lays out the same.
 */
export function WallCanvas({ shape, children }: WallCanvasProps): ReactElement {
  return (
    <PanelsContext value={shape.panels}>
      <RatioContext value={shape.widthMm / shape.heightMm}>
        <ShareContext value={shape.share}>
          <Shaped>{children}</Shaped>
        </ShareContext>
      </RatioContext>
    </PanelsContext>
  );
}
