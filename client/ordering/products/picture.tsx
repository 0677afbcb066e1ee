import { useState, type ReactElement } from 'react';
import type { Product } from '#shared/catalogue/product.ts';
import styles from './picture.module.css';

/** A product's initial stands in for a picture that it lacks, or that cannot be fetched. */
export function Picture({ product: { image, name } }: { product: Product }): ReactElement {
  const [failed, setFailed] = useState<string>();
  if (image && image !== failed) {
    return <img src={image} alt="" loading="lazy" onError={() => setFailed(image)} />;
  }
  return <span className={styles.initial} data-initial={Array.from(name)[0]} aria-hidden />;
}
