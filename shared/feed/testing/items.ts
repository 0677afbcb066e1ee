import { applyOperation } from '../apply-operation.ts';
import { operationSchema } from '../operation.ts';

export const NOON = Date.parse('2027-01-14T12:00:00Z');

export const announcement = (fields = {}) => ({
  type: 'announcement',
  title: 'Offer',
  body: 'Two for one',
  backgroundImage: '/media/photo',
  ...fields,
});

export const emptyFeed = (fields = {}) => ({ items: [], timeZone: 'UTC', maxItems: 10, ...fields });

export function apply(feed, operation, now = NOON) {
  const parsed = operationSchema.parse({ id: 'operation', ...operation });
  return { ...feed, items: applyOperation(feed, parsed, now) };
}

export const add = (itemId, content = {}, item = {}) => ({
  kind: 'add',
  itemId,
  item: { content: announcement(content), ...item },
});
