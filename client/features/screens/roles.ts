import { ListOrdered, Pointer, Tv, type LucideIcon } from 'lucide-react';
import { msg, type Message } from '#shared/core/message.ts';
import type { ScreenRole } from '#shared/screens/screen.ts';

export const ROLES: Record<ScreenRole, { label: Message; hint: Message; icon: LucideIcon }> = {
  display: { label: msg('role|Signage'), hint: msg('Plays a feed.'), icon: Tv },
  kiosk: {
    label: msg('Kiosk'),
    hint: msg('A touch screen that takes orders from your catalogue, and plays a feed when idle.'),
    icon: Pointer,
  },
  pickup: {
    label: msg('role|Pickup'),
    hint: msg('Shows which order numbers are being prepared, and which are ready.'),
    icon: ListOrdered,
  },
};
