import type { ReactElement } from 'react';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { allergenList } from '#shared/catalogue/allergen-codes.ts';
import { CurrencyFields } from '../currency/currency-forms.tsx';
import { ColumnList } from './column-list.tsx';
import { AddedEntry, ChangedEntry, Entry, EntryList } from './entries.tsx';
import styles from './preview.module.css';
import { QuestionList } from './question-list.tsx';
import type { Choices, Proposal } from './requests.ts';
import { effectWords, losingAllergens, lostAllergens } from '../wording.ts';

interface PreviewViewProps {
  proposal: Proposal;
  onChange: (changes: Partial<Choices>) => void;
}

export function PreviewView({ proposal, onChange }: PreviewViewProps): ReactElement {
  const { file, preview } = proposal;
  const { unchanged, questions } = preview;
  const effect = effectWords(preview);
  const isWaiting = questions.some(({ answer }) => !answer);
  const outcome = effect ? t('If you confirm: {effect}', { effect }) : t('Nothing to change');
  const { problem, workbook } = preview.layout;
  const summary = isWaiting ? t('Some rows can be read two ways') : outcome;
  return (
    <>
      <div className={styles.summary}>
        <output>{problem ? t('Which column is which?') : summary}</output>
        <p className="note">
          {file.name}
          {unchanged > 0 &&
            ` · ${t('{count, plural, one {# product} other {# products}} unchanged', { count: unchanged })}`}
        </p>
      </div>
      <ColumnList key={workbook?.sheet} proposal={proposal} onChange={onChange} />
      {problem ? (
        <Message tone="warning">{problem}</Message>
      ) : (
        <Outcome proposal={proposal} onChange={onChange} />
      )}
    </>
  );
}

function Outcome({ proposal, onChange }: PreviewViewProps): ReactElement {
  const { choices, preview } = proposal;
  const { currency, added, changed, missing, ignoredColumns, questions } = preview;
  const errors = preview.errors.filter(({ awaitsAnswer }) => !awaitsAnswer);
  const cleared = losingAllergens(preview);
  const effect = effectWords(preview);
  return (
    <>
      {ignoredColumns.length > 0 && (
        <p className="note">
          {t('Columns ignored: {columns}', { columns: ignoredColumns.join(', ') })}
        </p>
      )}
      {preview.isFirstImport && <CurrencyChoice proposal={proposal} onChange={onChange} />}
      <QuestionList
        questions={questions}
        answers={choices.answers}
        onChange={(answers) => onChange({ answers })}
      />
      <EntryList title={t('Allergens removed')} items={cleared}>
        {(change) => (
          <Entry key={change.row} row={change.row}>
            <strong>{change.before.name}</strong>
            <p className={styles.danger}>
              {t('No longer lists: {allergens}', {
                allergens: allergenList(t, lostAllergens(change)),
              })}
            </p>
          </Entry>
        )}
      </EntryList>
      <EntryList title={t('Menu boards that lose products')} items={preview.boards}>
        {({ title, feed, lost, left }, place) => (
          <Entry key={place}>
            <strong>{title}</strong>
            <bdi>{feed}</bdi>
            <p className={styles.danger}>
              {left > 0
                ? t(
                    'Loses {count, plural, one {# product} other {# products}}, and will show {left}.',
                    { count: lost, left },
                  )
                : t(
                    'Loses {count, plural, one {# product} other {# products}}, and will be empty.',
                    { count: lost },
                  )}
            </p>
          </Entry>
        )}
      </EntryList>
      {errors.length > 0 && (
        <Message tone="warning">
          {effect
            ? t(
                '{count, plural, one {# row} other {# rows}} cannot be read. Correct the file and choose it again, or import only the rest.',
                { count: errors.length },
              )
            : t(
                '{count, plural, one {# row} other {# rows}} cannot be read. Correct the file and choose it again.',
                { count: errors.length },
              )}
        </Message>
      )}
      <EntryList title={t('Errors')} items={errors}>
        {({ row, message }) => (
          <Entry key={row} row={row}>
            <span className={styles.error}>{message}</span>
          </Entry>
        )}
      </EntryList>
      <EntryList title={t('Sale prices that make no offer')} items={preview.notices}>
        {({ row, message }) => (
          <Entry key={row} row={row}>
            {message}
          </Entry>
        )}
      </EntryList>
      <EntryList title={t('products|Changed')} items={changed}>
        {(change) => <ChangedEntry key={change.row} change={change} currency={currency} />}
      </EntryList>
      <EntryList title={t('products|Added')} items={added}>
        {(product) => <AddedEntry key={product.row} product={product} currency={currency} />}
      </EntryList>
      <EntryList title={t('New sets of choices')} items={preview.newSets}>
        {(set, place) => (
          <Entry key={place}>
            <strong>{set.name}</strong>
            <p>{set.choices.join(' · ')}</p>
          </Entry>
        )}
      </EntryList>
      <EntryList title={t('Archived or unpublished, and left out')} items={preview.offSale}>
        {({ row, name }) => (
          <Entry key={row} row={row}>
            {name}
          </Entry>
        )}
      </EntryList>
      <EntryList
        title={preview.removesMissing ? t('products|Removed') : t('Not in the file, and kept')}
        items={missing}
      >
        {({ id, name }) => <li key={id}>{name}</li>}
      </EntryList>
      {missing.length > 0 && preview.errors.length === 0 && (
        <Checkbox
          label={t(
            'Remove the {count, plural, one {# product} other {# products}} that the file lacks',
            { count: missing.length },
          )}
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
        <Message tone="warning">
          {t('The file names no currency. Check that this one is yours.')}
        </Message>
      )}
    </>
  );
}
