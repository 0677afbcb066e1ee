import { useContext, useMemo, type ReactElement } from 'react';
import { lazyCode, useWanted } from '#client/data/lazy-code.ts';
import { PricesContext } from '#client/drawing/prices.ts';
import { TitleCard } from '#client/drawing/title-card.tsx';
import type { SlideProps } from '../slide.ts';

/** It holds all of pricing, and loads while the menu is on its way. */
const PART = lazyCode('offer', () => import('./part.tsx'));

export async function loadParts(): Promise<string[]> {
  await PART.load();
  return [PART.name];
}

export function Slide(props: SlideProps<'offer'>): ReactElement {
  const { offerId, title } = props.content;
  const prices = useContext(PricesContext);
  const menu = useMemo(() => prices?.menuWith?.(offerId) ?? prices?.menu, [prices, offerId]);
  const { Offer } = useWanted(PART, true) ?? {};
  return Offer && menu ? <Offer {...props} {...prices} menu={menu} /> : <TitleCard title={title} />;
}
