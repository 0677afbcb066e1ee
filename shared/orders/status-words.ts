import { msg, type Message } from '../core/message.ts';
import type { OrderStatus } from './order.ts';

export const STATUS_LABELS: Record<OrderStatus, Message> = {
  new: msg('order|New'),
  preparing: msg('order|Preparing'),
  ready: msg('order|Ready'),
  collected: msg('order|Collected'),
  cancelled: msg('order|Cancelled'),
};
