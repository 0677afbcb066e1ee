import { Languages } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { EDITORS } from '#client/content-types/editors.ts';
import { bind, type Form } from '#client/content-types/form/form.ts';
import { useSecondLanguages } from '#client/data/second-languages.ts';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { DESCRIPTORS } from '#shared/content/content.ts';
import { readSecondTextName, secondTextName } from '#shared/content/second-texts.ts';
import { languageName } from '#shared/core/language-name.ts';
import { secondTextsIn, type Fields } from './draft.ts';
import styles from './second-text-fields.module.css';

interface SecondTextFieldsProps {
  form: Form<Fields>;
  /** Told the language that is about to be typed in. */
  onEnter: (language: string) => void;
}

/** A section for each language that a shop uses, or that the item already has a text in. */
export function SecondTextFields({ form, onEnter }: SecondTextFieldsProps): ReactElement[] {
  const written = Object.keys(form.fields).flatMap(
    (name) => readSecondTextName(name)?.language ?? [],
  );
  return [...new Set([...useSecondLanguages(), ...written])]
    .toSorted()
    .map((language) => <InLanguage key={language} {...{ form, language, onEnter }} />);
}

function InLanguage({
  form,
  language,
  onEnter,
}: SecondTextFieldsProps & { language: string }): ReactElement {
  const [isOpen, setOpen] = useState<boolean>();
  const { type } = form.fields;
  const typed = secondTextsIn(form.fields);
  const texts = (DESCRIPTORS[type].secondTexts ?? []).flatMap((field) => {
    const control = EDITORS[type].fields[field]?.control;
    return control ? { ...control, name: secondTextName(language, field) } : [];
  });
  const hasText = texts.some(({ name }) => typed[name]);
  const hasFault = texts.some(({ name }) => form.isInvalid(name));
  const named = { language: languageName(t, language) };

  return (
    <details
      className={styles.language}
      open={hasFault || (isOpen ?? hasText)}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary onFocus={() => onEnter(language)}>
        <Languages />
        {t('Text in {language} (optional)', named)}
      </summary>
      <div onFocus={() => onEnter(language)}>
        {texts.map(({ name, label, limit, isLong }) => {
          const Control = isLong ? TextArea : TextField;
          return (
            <Control
              key={name}
              label={t('{field} in {language}', { field: label, ...named })}
              lang={language}
              dir="auto"
              {...bind({ ...form, fields: { [name]: typed[name] ?? '' } }, name, limit)}
            />
          );
        })}
        <p className="hint">
          {t(
            'For shops that use {language}. Where you leave it empty, they show only the text above.',
            named,
          )}
        </p>
      </div>
    </details>
  );
}
