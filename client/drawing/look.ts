import { createContext, useContext } from 'react';
import type { BrandLook } from '#shared/brand/look.ts';
import { ENGLISH, type Translate } from '#shared/core/message.ts';

/** How a shop presents itself to its customers: on a screen, or in a preview of one. */
export interface Look {
  t: Translate;
  /** The shop's second language, if it has one. */
  secondT?: Translate;
  /** Shown with or without a brand. */
  businessName?: string;
  /** Absent until the business has set one. */
  brand?: BrandLook;
  /** Where its customers order from their phones, while they can. */
  orderingUrl?: string;
  /** Nobody has chosen English, so customers may not read it. */
  isLanguageAssumed?: boolean;
}

export const LookContext = createContext<Look>({ t: ENGLISH });

export const useLook = (): Look => useContext(LookContext);
