import { Plus, Trash2 } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Sortable, SortableRow } from '#client/ui/layout/sortable.tsx';
import { allergenList } from '#shared/catalogue/allergen-codes.ts';
import { MAX_CHOICES_IN_SET } from '#shared/catalogue/limits.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import type { Currency } from '#shared/core/money.ts';
import { allergensOf } from '../dialogs/allergen-draft.ts';
import { AllergenFields } from '../dialogs/allergen-fields.tsx';
import { useOfferedLanguages } from '../dialogs/second-text-fields.tsx';
import { secondLabels } from '../wording.ts';
import { newChoice, RULES, type ChoiceDraft, type Named, type SetDraft } from './set-draft.ts';
import styles from './set-form.module.css';
import { RULE_WORDS } from './wording.ts';

interface FieldsProps<Draft> {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

export function SetFields(props: FieldsProps<SetDraft> & { currency: Currency }): ReactElement {
  const { draft, change, currency } = props;
  const { choices, rule } = draft;
  const ruleName = useId();
  const [addedId, setAddedId] = useState<string>();
  const languages = useOfferedLanguages(
    [draft, ...choices].flatMap(({ secondNames }) => Object.keys(secondNames)),
  );

  function changeChoice(id: string, changes: Partial<ChoiceDraft>): void {
    const others = changes.isDefault &&
      (rule === 'one' || rule === 'optional') && { isDefault: false };
    change({
      choices: choices.map((each) => ({ ...each, ...(each.id === id ? changes : others) })),
    });
  }

  function add(): void {
    const choice = newChoice();
    setAddedId(choice.id);
    change({ choices: [...choices, choice] });
  }

  return (
    <>
      <TextField
        label={t('Name')}
        autoComplete="off"
        value={draft.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <SecondNames {...{ draft, change, languages }} />
      <fieldset>
        <legend>{t('Customers')}</legend>
        {RULES.map((each) => (
          <Checkbox
            key={each}
            label={t(RULE_WORDS[each])}
            radioName={ruleName}
            checked={each === rule}
            onChange={() => change({ rule: each })}
          />
        ))}
      </fieldset>
      {rule === 'one' && (
        <div>
          <Checkbox
            label={t('Show as price columns on boards')}
            checked={draft.hasPriceColumns}
            onChange={(hasPriceColumns) => change({ hasPriceColumns })}
          />
          <p className="hint">
            {t('Suits sizes. Otherwise a board shows one price, and lists the surcharges.')}
          </p>
        </div>
      )}
      {rule === 'other' && (
        <div className={styles.range}>
          <TextField
            label={t('At least')}
            inputMode="numeric"
            value={draft.min}
            onChange={({ target }) => change({ min: target.value })}
          />
          <TextField
            label={t('At most')}
            inputMode="numeric"
            value={draft.max}
            onChange={({ target }) => change({ max: target.value })}
          />
        </div>
      )}
      <Sortable
        entries={choices}
        nameOf={({ name }) => name}
        onMove={({ order }) =>
          change({ choices: order.flatMap((id) => choices.filter((each) => each.id === id)) })
        }
      >
        <ol className={styles.choices} aria-label={t('Choices')}>
          {choices.map((choice, at) => (
            <ChoiceFields
              key={choice.id}
              draft={choice}
              change={(changes) => changeChoice(choice.id, changes)}
              place={at + 1}
              isJustAdded={choice.id === addedId}
              onRemove={() => change({ choices: choices.filter((each) => each !== choice) })}
              {...{ currency, languages }}
            />
          ))}
        </ol>
      </Sortable>
      <Button icon={Plus} disabled={choices.length >= MAX_CHOICES_IN_SET} onClick={add}>
        {t('Add a choice')}
      </Button>
      <p className="hint">
        {t(
          'A surcharge is added to the product’s price, so on goods by the kg it is per kg. A product’s own form can give it others.',
        )}
      </p>
    </>
  );
}

function SecondNames(props: FieldsProps<Named> & { languages: string[] }): ReactElement[] {
  const { draft, change, languages } = props;
  return languages.map((language) => (
    <TextField
      key={language}
      label={secondLabels(language).name}
      lang={language}
      autoComplete="off"
      placeholder={draft.name}
      value={draft.secondNames[language] ?? ''}
      onChange={({ target }) =>
        change({ secondNames: { ...draft.secondNames, [language]: target.value } })
      }
    />
  ));
}

const focus = (input: HTMLInputElement | null): void => input?.focus();

interface ChoiceFieldsProps extends FieldsProps<ChoiceDraft> {
  place: number;
  isJustAdded: boolean;
  currency: Currency;
  languages: string[];
  onRemove: () => void;
}

function ChoiceFields(props: ChoiceFieldsProps): ReactElement {
  const { draft, change, place, isJustAdded, currency, languages, onRemove } = props;
  const [isOpen, setOpen] = useState(false);
  const label = t('Choice {place}', { place });
  const name = draft.name || label;
  const allergens = allergenList(t, allergensOf(draft)) || t('allergens|none');

  return (
    <SortableRow id={draft.id} handleLabel={t('Move {name}', { name })} className={styles.choice}>
      <fieldset aria-label={label}>
        <div className={styles.main}>
          <TextField
            label={label}
            autoComplete="off"
            ref={isJustAdded ? focus : undefined}
            value={draft.name}
            onChange={({ target }) => change({ name: target.value })}
          />
          <TextField
            label={t('Surcharge')}
            inputMode="decimal"
            autoComplete="off"
            placeholder={priceText(0, currency)}
            value={draft.price}
            onChange={({ target }) => change({ price: target.value })}
          />
        </div>
        <SecondNames {...{ draft, change, languages }} />
        <div className={styles.switches}>
          <Checkbox
            label={t('Preselected')}
            checked={draft.isDefault}
            onChange={(isDefault) => change({ isDefault })}
          />
          <IconButton icon={Trash2} label={t('Remove {name}', { name })} onClick={onRemove} />
        </div>
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{t('{label}: {value}', { label: t('Allergens'), value: allergens })}</summary>
          {isOpen && (
            <div className={styles.allergens}>
              <AllergenFields {...{ draft, change }} />
            </div>
          )}
        </details>
      </fieldset>
    </SortableRow>
  );
}
