import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useServiceName } from '#client/ui/layout/site.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Kiosk } from '#client/ordering/kiosk.tsx';
import { verbatim } from '#shared/core/message.ts';
import { OVERVIEW_PATH } from './paths.ts';
import { SAMPLE_PRODUCTS } from './sample-products.ts';
import { SAMPLE_CURRENCY, SAMPLE_SHOP_NAME, SAMPLE_STEPS } from './sample-shop.ts';

const ON_SALE = { products: Object.values(SAMPLE_PRODUCTS), currency: SAMPLE_CURRENCY };

export function DemoPage(): ReactElement {
  return (
    <>
      <title>{`Kiosk demo · ${useServiceName()}`}</title>
      <Kiosk
        name={SAMPLE_SHOP_NAME}
        tagline="Demo with sample products"
        isDemo
        onSale={ON_SALE}
        sections={SAMPLE_STEPS}
        onSubmit={() =>
          Promise.resolve({ note: verbatim('This is a demo, so nothing was sent or charged.') })
        }
        headerAction={
          <LinkButton to={OVERVIEW_PATH} variant="quiet" icon={LogOut}>
            <span>Leave demo</span>
          </LinkButton>
        }
      />
    </>
  );
}
