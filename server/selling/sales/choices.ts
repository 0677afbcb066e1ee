import type { OrderRecord } from '#server/selling/orders/service.ts';
import type { OptionSet } from '#shared/catalogue/option-set.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import type { ChoiceSales } from '#shared/reports/sales/sales.ts';
import { entryIn } from './lines.ts';

/** A list for each field, as for products. */
export type ChoiceSummary = Record<'ids' | 'setIds' | 'names', string[]> &
  Record<'orders' | 'chosen', number[]>;

type ChoiceTotal = Omit<ChoiceSales, 'setName' | 'isRemoved'>;
export type ChoiceTotals = Map<string, ChoiceTotal>;

const totalOf = (totals: ChoiceTotals, id: string, setId: string): ChoiceTotal =>
  entryIn(totals, id, () => ({ id, setId, name: '', orders: 0, chosen: 0 }));

export function summariseChoices(orders: OrderRecord[]): ChoiceSummary | undefined {
  const totals: ChoiceTotals = new Map();
  for (const { lines } of orders) {
    const held = new Set<ChoiceTotal>();
    for (const { choices = [], unit, quantity, pieces = 1 } of lines) {
      for (const { id, setId, name } of choices) {
        const total = totalOf(totals, id, setId);
        total.name = name;
        total.chosen += isWeighed(unit) ? pieces : quantity;
        held.add(total);
      }
    }
    for (const total of held) total.orders += 1;
  }
  if (totals.size === 0) return undefined;
  const all = [...totals.values()];
  return {
    ids: all.map(({ id }) => id),
    setIds: all.map(({ setId }) => setId),
    names: all.map(({ name }) => name),
    orders: all.map((total) => total.orders),
    chosen: all.map(({ chosen }) => chosen),
  };
}

export function addChoices(totals: ChoiceTotals, sold: ChoiceSummary): void {
  sold.ids.forEach((id, index) => {
    const total = totalOf(totals, id, sold.setIds[index] ?? '');
    total.name = sold.names[index] ?? '';
    total.orders += sold.orders[index] ?? 0;
    total.chosen += sold.chosen[index] ?? 0;
  });
}

export function listChoices(totals: ChoiceTotals, sets: OptionSet[] = []): ChoiceSales[] {
  const setNames = new Map(sets.map(({ id, name }) => [id, name]));
  const names = new Map(sets.flatMap(({ choices }) => choices.map(({ id, name }) => [id, name])));
  return [...totals.values()]
    .map((total) => ({
      ...total,
      name: names.get(total.id) ?? total.name,
      setName: setNames.get(total.setId),
      isRemoved: !names.has(total.id),
    }))
    .sort((one, other) => other.chosen - one.chosen || (one.id < other.id ? -1 : 1));
}
