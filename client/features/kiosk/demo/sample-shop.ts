import type { Section } from '#client/ordering/shop.ts';
import type { Currency } from '#shared/core/money.ts';

export const SAMPLE_SHOP_NAME = 'Juniper Butchery';

export const SAMPLE_CURRENCY: Currency = { code: 'USD', locale: 'en-US' };

export const SAMPLE_STEPS: Section[] = [
  { group: 'meat', label: 'Meats', title: 'Select meats' },
  { group: 'food', label: 'Sides', title: 'Add sides and pantry' },
  { group: 'sweets', label: 'Sweets', title: 'Pick sweets' },
  { group: 'drinks', label: 'Drinks', title: 'Choose drinks' },
];
