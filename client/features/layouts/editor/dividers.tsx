import { useRef, useState } from 'react';
import type { CSSProperties, KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { useSize } from '#client/drawing/use-size.ts';
import { t } from '#client/ui/language/t.ts';
import { listInWords, percentInWords } from '#shared/core/figures.ts';
import { dividersOf, moveDivider, snapped, snapsOf, stepped } from '#shared/layouts/dividers.ts';
import type { Divider } from '#shared/layouts/dividers.ts';
import { ACROSS } from '#shared/layouts/geometry.ts';
import type { Zone } from '#shared/layouts/layout.ts';
import styles from './dividers.module.css';

const SNAP_PX = 7;
/** A finger that only rests on a divider does not move it. */
const SLACK_PX = 3;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** All as it was at the press, since a divider may meet another on its way. */
interface Drag {
  pointerId: number;
  zones: Zone[];
  divider: Divider;
  grabbedAt: number;
  hasMoved: boolean;
}

interface DividersProps {
  zones: Zone[];
  onChange: (zones: Zone[]) => void;
  onPick: (place: number) => void;
}

const pixelOf = ({ clientX, clientY }: PointerEvent, { axis }: Divider): number =>
  axis === ACROSS ? clientX : clientY;
const keyOf = ({ axis, before, after }: Divider): string =>
  `${axis.start} ${before.length > 0 ? `end ${before[0]}` : `start ${after[0]}`}`;
const percent = (share: number): string => percentInWords(t, share / 100);

function nameOf({ axis, before, after }: Divider): string {
  const numbers = [...before, ...after].map((place) => String(place + 1)).toSorted();
  if (numbers.length > 1)
    return t('Divider between zones {zones}', { zones: listInWords(t, numbers) });
  const zone = numbers.join();
  const isEnd = before.length > 0;
  if (axis === ACROSS)
    return t(isEnd ? 'Right edge of zone {zone}' : 'Left edge of zone {zone}', { zone });
  return t(isEnd ? 'Bottom edge of zone {zone}' : 'Top edge of zone {zone}', { zone });
}

function placeOf({ axis, at, from, to }: Divider): CSSProperties {
  const [along, start, length] = [at, from, to - from].map((share) => `${share}%`);
  return axis === ACROSS
    ? { left: along, top: start, height: length }
    : { top: along, left: start, width: length };
}

/** Fills the room that the zones share, with their numbers and the handles between them. */
export function Dividers({ zones, onChange, onPick }: DividersProps): ReactElement {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const aspect = size.width / size.height;
  const [drag, setDrag] = useState<Drag>();
  const [axis, setAxis] = useState(ACROSS);

  function grab(event: PointerEvent<HTMLElement>, divider: Divider): void {
    if (drag || event.button !== 0) return;
    // The room holds the pointer, since a divider goes when it reaches the screen's edge.
    room.current?.setPointerCapture(event.pointerId);
    event.currentTarget.focus({ preventScroll: true });
    const grabbedAt = pixelOf(event, divider);
    setDrag({ pointerId: event.pointerId, zones, divider, grabbedAt, hasMoved: false });
  }

  function follow(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    const { divider } = drag;
    const byPx = pixelOf(event, divider) - drag.grabbedAt;
    if (!drag.hasMoved && Math.abs(byPx) < SLACK_PX) return;
    if (!drag.hasMoved) setDrag({ ...drag, hasMoved: true });
    const pixel = 100 / size[divider.axis.length];
    const snaps = snapsOf(drag.zones, divider, aspect);
    const at = snapped(divider.at + byPx * pixel, snaps, SNAP_PX * pixel);
    onChange(moveDivider(drag.zones, divider, at));
  }

  function press(event: KeyboardEvent, divider: Divider): void {
    const { key, shiftKey, altKey, metaKey } = event;
    const step = KEY_STEPS[key];
    const at = step
      ? stepped(divider.at, snapsOf(zones, divider, aspect), step * (shiftKey ? 10 : 1))
      : { Home: divider.min, End: divider.max }[key];
    if (at === undefined || altKey || metaKey) return;
    event.preventDefault();
    onChange(moveDivider(zones, divider, at));
  }

  return (
    <div
      ref={room}
      className={styles.room}
      data-dragging={drag?.divider.axis.start}
      onPointerMove={follow}
      onLostPointerCapture={({ target }) => target === room.current && setDrag(undefined)}
    >
      {zones.map(({ id, x, y, width, height }, place) => (
        <div
          key={id}
          className={styles.zone}
          // The keyboard and screen readers have the zones' own fields.
          aria-hidden="true"
          style={{ left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` }}
          onClick={() => onPick(place)}
        >
          <b>{place + 1}</b>
          <span>
            {Math.abs((width / height) * aspect - 16 / 9) < 0.005
              ? '16:9'
              : percent(axis === ACROSS ? width : height)}
          </span>
        </div>
      ))}
      {dividersOf(zones).map((divider) => (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- ARIA makes a focusable separator a control.
        <hr
          key={keyOf(divider)}
          className={styles.divider}
          style={placeOf(divider)}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
          tabIndex={0}
          aria-label={nameOf(divider)}
          aria-orientation={divider.axis === ACROSS ? 'vertical' : 'horizontal'}
          aria-valuenow={divider.at}
          aria-valuemin={divider.min}
          aria-valuemax={divider.max}
          aria-valuetext={percent(divider.at)}
          onFocus={() => setAxis(divider.axis)}
          onPointerDown={(event) => grab(event, divider)}
          onKeyDown={(event) => press(event, divider)}
        />
      ))}
    </div>
  );
}
