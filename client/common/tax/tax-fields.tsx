import type { ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import { taxSchema } from '#shared/screens/shop.ts';
import { ratesOf, type TaxDraft } from './tax-draft.ts';
import { TaxExample } from './tax-example.tsx';
import styles from './tax.module.css';

const HINTS = {
  none: msg('Orders and tickets show no tax.'),
  included: msg('Customers pay the price that they see, as with VAT.'),
  added: msg('Tax goes on top of your prices at the checkout, as with US sales tax.'),
};

interface TaxFieldsProps {
  draft: TaxDraft;
  onChange: (draft: TaxDraft) => void;
}

export function TaxFields({ draft, onChange }: TaxFieldsProps): ReactElement {
  const { data: tax, error } = taxSchema.safeParse(ratesOf(draft));
  const rateField = (name: Exclude<keyof TaxDraft, 'kind'>, label: string): ReactElement => (
    <TextField
      label={label}
      inputMode="decimal"
      autoComplete="off"
      required={name === 'standardPercent'}
      invalid={draft[name] !== '' && error?.issues.some(({ path }) => path[0] === name)}
      value={draft[name]}
      onChange={({ target }) => onChange({ ...draft, [name]: target.value })}
    />
  );

  return (
    <>
      <ChoiceGroup
        label={t('Tax')}
        hint={t(HINTS[draft.kind])}
        choices={[
          { value: 'none', label: t('tax|None') },
          { value: 'included', label: t('tax|Included') },
          { value: 'added', label: t('tax|Added') },
        ]}
        value={draft.kind}
        onChange={(kind) => onChange({ ...draft, kind })}
      />
      {draft.kind !== 'none' && (
        <>
          <div className={styles.rates}>
            {rateField('standardPercent', t('Standard rate (%)'))}
            {rateField('reducedPercent', t('Reduced rate (%, optional)'))}
          </div>
          <TaxExample tax={tax} />
          <p className="hint">
            {t(
              'Products have the standard rate until you give them another in the catalogue. Orders that are already placed keep their tax.',
            )}
          </p>
        </>
      )}
    </>
  );
}
