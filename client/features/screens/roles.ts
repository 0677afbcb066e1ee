import { ListOrdered, Pointer, Tv, type LucideIcon } from 'lucide-react';
import type { ScreenRole } from '#shared/screens/screen.ts';

export const ROLES: Record<ScreenRole, { label: string; hint: string; icon: LucideIcon }> = {
  display: { label: 'Display', hint: 'Plays a feed.', icon: Tv },
  kiosk: {
    label: 'Kiosk',
    hint: 'A touch screen that takes orders from your catalogue, and plays a feed when idle.',
    icon: Pointer,
  },
  pickup: {
    label: 'Pickup',
    hint: 'Shows which order numbers are being prepared, and which are ready.',
    icon: ListOrdered,
  },
};
