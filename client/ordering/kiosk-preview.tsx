import { useMemo, useRef, type CSSProperties, type ReactElement } from 'react';
import { useSize } from '#client/drawing/use-size.ts';
import { withoutNotice } from '#shared/orders/notice.ts';
import { onSaleAt } from '#shared/orders/on-sale.ts';
import styles from './kiosk-preview.module.css';
import { ShopKiosk, type ShopKioskProps } from './shop-kiosk.tsx';

/** A common tablet's. */
const SIZES = {
  landscape: { width: 1280, height: 800 },
  portrait: { width: 800, height: 1280 },
};

interface KioskPreviewProps extends Pick<ShopKioskProps, 'name' | 'menu'> {
  orientation?: keyof typeof SIZES;
}

const refuse = (): Promise<never> => Promise.reject(new Error('A preview takes no orders.'));

/** The real kiosk at its first tab, scaled to the width of its parent. It takes no touches. */
export function KioskPreview(props: KioskPreviewProps): ReactElement {
  const { name, menu, orientation = 'landscape' } = props;
  const ref = useRef<HTMLDivElement>(null);
  // At any hour it has something to show, and no offer that might not be running.
  const onSale = useMemo(
    () => onSaleAt({ ...withoutNotice(menu), groupHours: {}, offers: [] }, 0),
    [menu],
  );
  const { width, height } = SIZES[orientation];
  const screen = {
    width,
    height,
    scale: String(useSize(ref).width / width),
    '--kiosk-vmin': `${Math.min(width, height) / 100}px`,
  } as CSSProperties;

  return (
    <div
      ref={ref}
      className={styles.preview}
      style={{ aspectRatio: width / height }}
      inert
      aria-hidden
    >
      <div style={screen}>
        <ShopKiosk name={name} menu={onSale} onSubmit={refuse} />
      </div>
    </div>
  );
}
