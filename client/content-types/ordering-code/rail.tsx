import { useContext, useLayoutEffect, type ReactElement } from 'react';
import { PanelsContext } from '#client/drawing/area.tsx';
import { Canvas } from '#client/drawing/canvas.tsx';
import type { CanvasSize } from '#client/drawing/shape.ts';
import { useThemeStyle } from '#client/drawing/theme-style.ts';
import type { ThemeId } from '#shared/content/themes.ts';
import { WHOLE, type Rectangle } from '#shared/core/rectangle.ts';
import { Card } from './card.tsx';
import { placeCard } from './place-card.ts';
import styles from './rail.module.css';

/** Between the code and the screen's edge, in sides of the code. */
const MARGIN = 0.22;
/** The share of the band's length that the card may fill. */
const INNER = 0.9;

interface RailProps {
  link: string;
  theme: ThemeId;
  /** Told which part of the box is left. */
  onRoom: (room: Rectangle) => void;
}

/** A band along one edge of the box, with the card in it. On a wall, that is on the last panel. */
export function Rail(props: RailProps): ReactElement {
  return <Canvas>{(canvas) => <Band {...props} canvas={canvas} />}</Canvas>;
}

function Band(props: RailProps & { canvas: CanvasSize }): ReactElement | undefined {
  const { link, theme, onRoom, canvas } = props;
  const style = useThemeStyle(theme);
  const [panel = WHOLE] = useContext(PanelsContext)?.slice(-1) ?? [];
  const width = (canvas.width * panel.width) / 100;
  const height = (canvas.height * panel.height) / 100;
  const place = placeCard(link, { width: INNER * width, height: INNER * height }, canvas.zoom);
  const margin = place ? MARGIN * place.side : 0;
  const depth = place ? place.depth + margin : 0;
  const isRight = place?.edge === 'right';
  const keptWidth = 100 - (isRight ? (100 * depth) / canvas.width : 0);
  const keptHeight = 100 - (isRight ? 0 : (100 * depth) / canvas.height);
  useLayoutEffect(() => {
    onRoom({ ...WHOLE, width: keptWidth, height: keptHeight });
    return () => onRoom(WHOLE);
  }, [keptWidth, keptHeight, onRoom]);
  if (!place) return undefined;

  return (
    <div className={styles.rail} style={style}>
      <div
        data-edge={place.edge}
        style={
          isRight
            ? { height, right: margin, width: place.depth }
            : {
                width: INNER * width,
                right: ((1 - INNER) * width) / 2,
                bottom: margin,
                height: place.depth,
              }
        }
      >
        <Card {...{ link, theme, place }} />
      </div>
    </div>
  );
}
