import type { ReactElement } from 'react';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Message } from '#client/ui/message.tsx';
import type { ImportOptions } from '#shared/shop/price-list/preview.ts';
import { CurrencyChoice } from './currency-choice.tsx';
import { AddedEntry, ChangedEntry, Entry, EntryList } from './entries.tsx';
import styles from './preview.module.css';
import type { Proposal } from './requests.ts';
import { count, effectWords } from './wording.ts';

interface PreviewViewProps {
  proposal: Proposal;
  onChange: (changes: Partial<ImportOptions>) => void;
}

export function PreviewView({ proposal, onChange }: PreviewViewProps): ReactElement {
  const { file, preview } = proposal;
  const { currency, added, changed, unchanged, missing, errors, ignoredColumns } = preview;
  const effect = effectWords(preview);
  return (
    <>
      <div className={styles.summary}>
        <output>{effect ? `If you confirm: ${effect}` : 'Nothing to change'}</output>
        <p>
          {file.name}
          {unchanged > 0 && ` · ${count(unchanged, 'product')} unchanged`}
        </p>
        {ignoredColumns.length > 0 && <p>Columns ignored: {ignoredColumns.join(', ')}</p>}
      </div>
      {preview.isFirstImport && <CurrencyChoice proposal={proposal} onChange={onChange} />}
      {errors.length > 0 && (
        <Message tone="warning">
          {count(errors.length, 'row')} cannot be read. Correct the file and choose it again
          {effect && ', or import only the rest'}.
        </Message>
      )}
      <EntryList title="Errors" items={errors}>
        {({ row, message }) => (
          <Entry key={row} row={row}>
            <span className={styles.error}>{message}</span>
          </Entry>
        )}
      </EntryList>
      <EntryList title="Changed" items={changed}>
        {(change) => <ChangedEntry key={change.row} change={change} currency={currency} />}
      </EntryList>
      <EntryList title="Added" items={added}>
        {(product) => <AddedEntry key={product.row} product={product} currency={currency} />}
      </EntryList>
      <EntryList
        title={preview.removesMissing ? 'Removed' : 'Not in the file, and kept'}
        items={missing}
      >
        {({ id, name }) => <li key={id}>{name}</li>}
      </EntryList>
      {missing.length > 0 && errors.length === 0 && (
        <Checkbox
          label={`Remove the ${count(missing.length, 'product')} that the file lacks`}
          checked={preview.removesMissing}
          onChange={(removes) => onChange({ missing: removes ? 'remove' : 'keep' })}
        />
      )}
    </>
  );
}
