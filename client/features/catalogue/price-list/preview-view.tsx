import type { ReactElement } from 'react';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { CurrencyFields } from '../currency/currency-forms.tsx';
import { AddedEntry, ChangedEntry, Entry, EntryList } from './entries.tsx';
import styles from './preview.module.css';
import { QuestionList } from './question-list.tsx';
import type { Choices, Proposal } from './requests.ts';
import { count, effectWords, losingAllergens, lostAllergens } from '../wording.ts';

interface PreviewViewProps {
  proposal: Proposal;
  onChange: (changes: Partial<Choices>) => void;
}

export function PreviewView({ proposal, onChange }: PreviewViewProps): ReactElement {
  const { file, choices, preview } = proposal;
  const { currency, added, changed, unchanged, missing, ignoredColumns, questions } = preview;
  const errors = preview.errors.filter(({ awaitsAnswer }) => !awaitsAnswer);
  const cleared = losingAllergens(preview);
  const effect = effectWords(preview);
  const isWaiting = questions.some(({ answer }) => !answer);
  const outcome = effect ? `If you confirm: ${effect}` : 'Nothing to change';
  return (
    <>
      <div className={styles.summary}>
        <output>{isWaiting ? 'Some rows can be read two ways' : outcome}</output>
        <p className="note">
          {file.name}
          {unchanged > 0 && ` · ${count(unchanged, 'product')} unchanged`}
        </p>
        {ignoredColumns.length > 0 && (
          <p className="note">Columns ignored: {ignoredColumns.join(', ')}</p>
        )}
      </div>
      {preview.isFirstImport && <CurrencyChoice proposal={proposal} onChange={onChange} />}
      <QuestionList
        questions={questions}
        answers={choices.answers}
        onChange={(answers) => onChange({ answers })}
      />
      <EntryList title="Allergens removed" items={cleared}>
        {(change) => (
          <Entry key={change.row} row={change.row}>
            <strong>{change.before.name}</strong>
            <p className={styles.danger}>No longer lists: {lostAllergens(change).join(', ')}</p>
          </Entry>
        )}
      </EntryList>
      <EntryList title="Menu boards that lose products" items={preview.boards}>
        {({ title, feed, lost, left }, place) => (
          <Entry key={place}>
            <strong>{title}</strong>
            <bdi>{feed}</bdi>
            <p className={styles.danger}>
              Loses {count(lost, 'product')}, and will {left > 0 ? `show ${left}` : 'be empty'}.
            </p>
          </Entry>
        )}
      </EntryList>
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
      <EntryList title="Archived or unpublished, and left out" items={preview.offSale}>
        {({ row, name }) => (
          <Entry key={row} row={row}>
            {name}
          </Entry>
        )}
      </EntryList>
      <EntryList
        title={preview.removesMissing ? 'Removed' : 'Not in the file, and kept'}
        items={missing}
      >
        {({ id, name }) => <li key={id}>{name}</li>}
      </EntryList>
      {missing.length > 0 && preview.errors.length === 0 && (
        <Checkbox
          label={`Remove the ${count(missing.length, 'product')} that the file lacks`}
          checked={choices.missing === 'remove'}
          onChange={(removes) => onChange({ missing: removes ? 'remove' : 'keep' })}
        />
      )}
    </>
  );
}

function CurrencyChoice({ proposal, onChange }: PreviewViewProps): ReactElement {
  const { preview, choices } = proposal;
  return (
    <>
      <div className={styles.currency}>
        <CurrencyFields
          currency={{
            code: choices.currency ?? preview.currency.code,
            locale: choices.locale ?? preview.currency.locale,
          }}
          onChange={({ code, locale }) => onChange({ currency: code, locale })}
        />
      </div>
      {!preview.namesCurrency && (
        <Message tone="warning">The file names no currency. Check that this one is yours.</Message>
      )}
    </>
  );
}
