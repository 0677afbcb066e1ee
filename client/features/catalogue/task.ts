import type { CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import type { Currency } from '#shared/core/money.ts';

/** What a dialog is open for. */
export type Task =
  | { kind: 'add-product'; group?: string }
  | { kind: 'edit-product'; product: CatalogueProduct }
  | { kind: 'rename-group' | 'group-hours' | 'order-products'; group: string }
  // A new catalogue has not saved the currency that the page shows.
  | { kind: 'import'; currency: Currency }
  | { kind: 'order-groups' | 'change-currency' };

export type Begin = (task: Task) => void;
