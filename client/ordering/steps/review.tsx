import type { ReactElement } from 'react';
import { Card } from '#client/ui/layout/card.tsx';
import { CartLines } from '../cart/cart-lines.tsx';
import type { CartProps } from '../shop.ts';
import { Total } from '../cart/total.tsx';

export function Review(cart: CartProps): ReactElement {
  return (
    <Card>
      <CartLines {...cart} />
      <Total {...cart} />
    </Card>
  );
}
