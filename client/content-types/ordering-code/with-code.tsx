import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useSize } from '#client/drawing/use-size.ts';
import type { ThemeId } from '#shared/content/themes.ts';
import type { Edge } from './place-card.ts';
import type { Code } from './use-code.ts';
import styles from './with-code.module.css';

interface WithCodeProps {
  code?: Code;
  theme: ThemeId;
  /** How many pixels of a full-HD screen one of its own covers. */
  zoom: number;
  /** Told where the code has gone, if anywhere. */
  onPlaced?: (edge?: Edge) => void;
  children: ReactNode;
}

/** For a slide that sets its own words. They have the room that the code leaves. */
export function WithCode({ code, theme, zoom, onPlaced, children }: WithCodeProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const room = useSize(box);
  const place = code?.placeCard(code.link, room, zoom);
  const { edge, depth } = place ?? {};
  useLayoutEffect(() => {
    onPlaced?.(edge);
    // Old televisions have no observer of sizes, and measure again only on this event.
    window.dispatchEvent(new Event('resize'));
  }, [edge, depth, onPlaced]);

  return (
    <div ref={box} className={styles.room} data-edge={edge}>
      <div>{children}</div>
      {code && place && <code.Card link={code.link} {...{ theme, place }} />}
    </div>
  );
}
