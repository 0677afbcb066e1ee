import { OFFER_PRODUCTS_NAMED, type OfferSales } from './sales.ts';

/** "Orange juice, Apple juice", which tells apart offers that have no name. */
export const productsSoldBy = ({ products }: Pick<OfferSales, 'products'>): string =>
  products.map((name, index) => (index < OFFER_PRODUCTS_NAMED ? name : '…')).join(', ');
