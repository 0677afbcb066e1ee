import type { Menu } from '#shared/catalogue/product.ts';
import { textsIn } from '#shared/catalogue/texts.ts';
import type { Order } from '#shared/orders/order.ts';

/** An order has the catalogue's own names, and its customer may have read others. */
export function inLanguage(order: Order, menu: Menu | undefined, language: string): Order {
  const choices = menu?.optionSets?.flatMap((set) => set.choices);
  const lines = order.lines.map((line) => {
    const product = menu?.products.find(({ id }) => id === line.productId);
    return {
      ...line,
      name: product ? textsIn(product, language).name : line.name,
      choices: line.choices?.map((choice) => ({
        ...choice,
        ...choices?.find(({ id }) => id === choice.id)?.translations?.[language],
      })),
    };
  });
  return { ...order, lines };
}
