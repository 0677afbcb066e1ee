import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { ActionBar } from '../action-bar.tsx';
import { ProductGrid } from '../products/product-grid.tsx';
import type { BrowseProps } from './browse.ts';
import { Panel } from './panel.tsx';
import { StepList } from './step-list.tsx';

/** The sections one after another, with the review as the last step. */
export function Steps({ sections, place, cart, review, bar }: BrowseProps): ReactElement {
  const { t } = useLook();
  const { section, isReviewing } = place;
  const labels = [...sections.map(({ label }) => label), t('cart|Review')];
  const position = section && !isReviewing ? sections.indexOf(section) : sections.length;
  const goTo = (to: number): void =>
    to < sections.length ? place.goTo(sections[to]?.group) : place.review();
  const products = cart.onSale.products.filter(({ group }) => group === section?.group);
  const count = labels.length;

  return (
    <>
      <StepList labels={labels} position={position} locked={bar.busy} onChoose={goTo} />
      <Panel
        title={isReviewing ? t('Review and checkout') : (section?.title ?? '')}
        aside={<p>{t('Step {step, number} of {count, number}', { step: position + 1, count })}</p>}
        page={String(position)}
        takesFocus
        locked={bar.busy}
      >
        {isReviewing ? review : <ProductGrid {...cart} products={products} />}
      </Panel>
      <ActionBar
        {...bar}
        back={
          <Button
            icon={ArrowLeft}
            disabled={position === 0 || bar.busy}
            data-single-press
            onClick={() => goTo(position - 1)}
          >
            {t('Back')}
          </Button>
        }
        onward={isReviewing ? undefined : { label: t('Continue'), go: () => goTo(position + 1) }}
      />
    </>
  );
}
