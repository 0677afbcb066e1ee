import type { ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { productsOn } from '#shared/catalogue/groups.ts';
import { productIdOf, showsMenu } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import styles from './feed-row.module.css';
import { stockInWords } from './stock-words.ts';

/** What an item takes from the catalogue, and whether that keeps it off air. */
export function LinkNote({ item }: { item: FeedItem }): ReactElement | null {
  const catalogue = useTopic('catalogue').snapshot;
  const shops = useTopic('shops').snapshot;
  const { content } = item;
  const productId = productIdOf(content);
  if (!catalogue) return null;

  if (showsMenu(content)) {
    return productsOn(catalogue, content).length > 0 ? null : (
      <p className={styles.warning}>No products to show</p>
    );
  }
  if (!productId) return null;

  const product = catalogue.products.find(({ id }) => id === productId);
  if (!product) return <p className={styles.warning}>Its product was removed</p>;
  const stock = stockInWords(item, shops);
  return (
    <p>
      Linked to <bdi>{product.name}</bdi>
      {stock && (
        <>
          {' · '}
          <strong className={styles.warning}>{stock}</strong>
        </>
      )}
    </p>
  );
}
