import type { ReactNode } from 'react';
import type { ActionBarProps } from '../action-bar.tsx';
import type { CartProps, Section } from '../shop.ts';
import type { Place } from './use-place.ts';

/** For each way of going through a menu: by tabs, or in steps. */
export interface BrowseProps {
  sections: readonly Section[];
  place: Place;
  cart: CartProps;
  review: ReactNode;
  bar: Omit<ActionBarProps, 'back' | 'onward'>;
}
