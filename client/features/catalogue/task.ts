import type { CatalogueProduct } from '#shared/catalogue/catalogue.ts';

/** What a dialog is open for. */
export type Task =
  | { kind: 'add-product'; group?: string }
  | { kind: 'edit-product'; product: CatalogueProduct }
  | { kind: 'rename-group' | 'order-products'; group: string }
  | { kind: 'order-groups' | 'change-currency' };

export type Begin = (task: Task) => void;
