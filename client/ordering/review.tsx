import type { ReactElement } from 'react';
import { Card } from '#client/ui/card.tsx';
import { CartLines } from './cart-lines.tsx';
import type { CartProps } from './shop.ts';
import { Total } from './total.tsx';

export function Review(cart: CartProps): ReactElement {
  return (
    <Card>
      <CartLines {...cart} />
      <Total {...cart} />
    </Card>
  );
}
