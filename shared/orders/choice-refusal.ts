// Apart from choices.ts, so that a board does not download the words of every refusal.
import type { OptionSet } from '../catalogue/option-set.ts';
import type { Product } from '../catalogue/product.ts';
import { flatMap } from '../core/flat-map.ts';
import { msg, type Message } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';
import { setsOf } from './unit-price.ts';

/** Why a product cannot be had with these choices, if it cannot. */
export function choiceRefusal(
  product: Product,
  optionSets: readonly OptionSet[] | undefined,
  choiceIds: readonly string[] = [],
): Refusal | undefined {
  const { name } = product;
  const invalid = (reason: Message): Refusal => new Refusal('invalid-choice', reason);
  const sets = setsOf(product, optionSets);
  const offered = flatMap(sets, ({ choices }) => choices);

  for (const [place, id] of choiceIds.entries()) {
    const found = offered.find((each) => each.id === id);
    if (!found) return invalid(msg('One of the choices is not offered with {name}.', { name }));
    const values = { name, choice: found.name };
    if (choiceIds.indexOf(id) < place)
      return invalid(msg('“{choice}” is chosen more than once for {name}.', values));
    if (found.soldOut)
      return new Refusal('sold-out', msg('{name} is sold out.', { name: found.name }));
  }

  for (const { name: set, min, max, choices } of sets) {
    const count = choices.filter(({ id }) => choiceIds.includes(id)).length;
    if (count < min) {
      return invalid(
        msg(
          '{name} needs {min, plural, one {a choice} other {at least # choices}} under “{set}”.',
          { name, set, min },
        ),
      );
    }
    if (count > max) {
      return invalid(
        msg(
          '{name} takes {max, plural, one {only one choice} other {at most # choices}} under “{set}”.',
          { name, set, max },
        ),
      );
    }
  }
  return undefined;
}
