import { useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { smallCopyOf } from '#client/drawing/prices.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { nameOf } from '../wording.ts';
import styles from './picture.module.css';

interface PictureProps {
  product: Product;
  /** Fetches the small copy, for a slow connection. */
  isSmall?: boolean;
}

/** A product's initial stands in for a picture that it lacks, or that cannot be fetched. */
export function Picture({ product, isSmall }: PictureProps): ReactElement {
  const { t } = useLook();
  const { image } = product;
  const [failed, setFailed] = useState<string>();
  if (image && image !== failed) {
    const url = isSmall ? smallCopyOf(image) : image;
    return <img src={url} alt="" loading="lazy" onError={() => setFailed(image)} />;
  }
  return (
    <span className={styles.initial} data-initial={Array.from(nameOf(t, product))[0]} aria-hidden />
  );
}
