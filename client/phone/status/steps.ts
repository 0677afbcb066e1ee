import { msg, type Message } from '#shared/core/message.ts';
import type { OrderStatus } from '#shared/orders/order.ts';

export const STEPS = ['new', 'preparing', 'ready', 'collected'] as const;

export const STEP_NAMES: Record<OrderStatus, Message> = {
  new: msg('customer|Received'),
  preparing: msg('customer|Being prepared'),
  ready: msg('customer|Ready'),
  collected: msg('customer|Collected'),
  cancelled: msg('customer|Cancelled'),
};

export const isFinished = ({ status }: { status: OrderStatus }): boolean =>
  status === 'collected' || status === 'cancelled';
