import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useSize } from '#client/drawing/use-size.ts';
import type { ThemeId } from '#shared/content/themes.ts';
import type { Code } from './use-code.ts';
import styles from './with-code.module.css';

interface WithCodeProps {
  code?: Code;
  theme: ThemeId;
  /** How many pixels of a full-HD screen one of its own covers. */
  zoom: number;
  /** Told how much of the room the code has taken. */
  onPlaced?: (depth?: number) => void;
  children: ReactNode;
}

/** For a slide that sets its own words. They have the room that the code leaves. */
export function WithCode({ code, theme, zoom, onPlaced, children }: WithCodeProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const room = useSize(box);
  const place = code?.placeCard(code.link, room, zoom);
  const depth = place?.depth;
  useLayoutEffect(() => {
    onPlaced?.(depth);
    // Old televisions have no observer of sizes, and measure again only on this event.
    window.dispatchEvent(new Event('resize'));
  }, [depth, onPlaced]);

  return (
    <div ref={box} className={styles.room} data-edge={place?.edge}>
      <div>{children}</div>
      {code && place && <code.Card link={code.link} {...{ theme, place }} />}
    </div>
  );
}
