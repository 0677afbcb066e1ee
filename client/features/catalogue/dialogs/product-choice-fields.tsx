import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import fieldStyles from '#client/ui/fields/text-field.module.css';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Sortable, SortableRow } from '#client/ui/layout/sortable.tsx';
import { idsOf } from '#shared/catalogue/catalogue.ts';
import { MAX_SETS_ON_PRODUCT } from '#shared/catalogue/limits.ts';
import type { OptionSet } from '#shared/catalogue/option-set.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import { formatMoney } from '#shared/core/money.ts';
import { ruleInWords, setInWords } from '../choices/wording.ts';
import { UNIT_WORDS } from '../wording.ts';
import { fullPrices, setsIn, settled, sizeSetIn } from './price-draft.ts';
import type { PriceFieldsProps } from './price-fields.tsx';
import styles from './product-fields.module.css';

/** More unused sets than this are offered in a list, and not as buttons. */
const MOST_BUTTONS = 6;

export function ProductChoiceFields(
  props: PriceFieldsProps & { onNewSet: () => void },
): ReactElement {
  const { catalogue, draft, change, isShopPrice, onNewSet } = props;
  const sets = setsIn(draft, catalogue);
  const ids = idsOf(sets);
  const sizes = sizeSetIn(draft, catalogue);
  const unused = catalogue.optionSets?.filter(({ id }) => !ids.includes(id)) ?? [];
  // Sets may share a name, and only their choices then tell them apart.
  const hasButtons =
    unused.length <= MOST_BUTTONS && new Set(unused.map(({ name }) => name)).size === unused.length;
  const use = (setIds: string[]): void => change({ ...settled(draft, catalogue), setIds });

  return (
    <fieldset className={styles.sets}>
      <legend>{t('Choices')}</legend>
      {sets.length > 0 && (
        <Sortable entries={sets} nameOf={({ name }) => name} onMove={({ order }) => use(order)}>
          <ol>
            {sets.map((set) => (
              <SortableRow
                key={set.id}
                id={set.id}
                handleLabel={t('Move {name}', { name: set.name })}
                className={styles.set}
              >
                <p>
                  <strong>
                    <bdi>{set.name}</bdi>
                  </strong>{' '}
                  <span className="hint">{ruleInWords(set)}</span>
                </p>
                <IconButton
                  icon={X}
                  label={t('Remove {name}', { name: set.name })}
                  onClick={() => use(ids.filter((id) => id !== set.id))}
                />
                {set === sizes && isShopPrice && <ShopSizePrices {...props} set={set} />}
                {set === sizes && !isShopPrice ? (
                  <SizePrices {...props} set={set} />
                ) : (
                  <Surcharges {...props} set={set} />
                )}
              </SortableRow>
            ))}
          </ol>
        </Sortable>
      )}
      {sets.length < MAX_SETS_ON_PRODUCT && (
        <div className={styles.adding}>
          {hasButtons ? (
            unused.map(({ id, name }) => (
              <Button
                key={id}
                icon={Plus}
                aria-label={t('Add {name}', { name })}
                onClick={() => use([...ids, id])}
              >
                <bdi>{name}</bdi>
              </Button>
            ))
          ) : (
            <select
              className={fieldStyles.input}
              aria-label={t('Use a set')}
              value=""
              onChange={({ target }) => use([...ids, target.value])}
            >
              <option value="">{t('Use a set')}</option>
              {unused.map((set) => (
                <option key={set.id} value={set.id}>
                  {setInWords(set)}
                </option>
              ))}
            </select>
          )}
          <Button icon={Plus} onClick={onNewSet}>
            {t('New set')}
          </Button>
        </div>
      )}
      {sets.length === 0 && <p className="hint">{t('Such as a size, a milk or a cut.')}</p>}
    </fieldset>
  );
}

type SetProps = PriceFieldsProps & { set: OptionSet };

function SizePrices({ catalogue: { currency }, draft, change, set }: SetProps): ReactElement {
  const prices = fullPrices(draft, set, currency).map((cents) => priceText(cents, currency));
  return (
    <fieldset className={styles.setBody} aria-label={set.name}>
      <div className={styles.prices}>
        {set.choices.map(({ id, name }, at) => (
          <TextField
            key={id}
            label={name}
            inputMode="decimal"
            autoComplete="off"
            placeholder={prices[at]}
            value={draft.sizePrices[id] ?? prices[at] ?? ''}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) =>
              change({ sizePrices: { ...draft.sizePrices, [id]: target.value } })
            }
          />
        ))}
        <p className="hint">{t('What this product costs in all, with each one.')}</p>
      </div>
    </fieldset>
  );
}

/** The steps between sizes are every shop's, so here their prices can only be read. */
function ShopSizePrices({ catalogue: { currency }, draft, set }: SetProps): ReactElement {
  const prices = fullPrices(draft, set, currency).map((cents, at) =>
    t('{label}: {value}', {
      label: set.choices[at]?.name ?? '',
      value: formatMoney(cents, currency),
    }),
  );
  return <div className={styles.setBody}>{prices.join(' · ')}</div>;
}

function Surcharges({ catalogue: { currency }, draft, change, set }: SetProps): ReactElement {
  const count = set.choices.filter(({ id }) => draft.surcharges[id]).length;
  return (
    <details className={styles.setBody}>
      <summary>
        {t(
          '{count, plural, =0 {Surcharges as in the set} one {# surcharge of its own} other {# surcharges of its own}}',
          { count },
        )}
      </summary>
      <fieldset className={styles.prices} aria-label={set.name}>
        {set.choices.map(({ id, name, priceCents }) => (
          <TextField
            key={id}
            label={name}
            inputMode="decimal"
            autoComplete="off"
            placeholder={priceText(priceCents, currency)}
            value={draft.surcharges[id] ?? ''}
            onChange={({ target }) =>
              change({ surcharges: { ...draft.surcharges, [id]: target.value } })
            }
          />
        ))}
        <p className="hint">
          {t('Added to the price ({unit}). An empty field follows the set.', {
            unit: t(UNIT_WORDS[draft.unit]),
          })}
        </p>
      </fieldset>
    </details>
  );
}
