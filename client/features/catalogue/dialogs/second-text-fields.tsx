import { Fragment, type ReactElement } from 'react';
import { useSecondLanguages } from '#client/data/second-languages.ts';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { MAX_DESCRIPTION_LENGTH } from '#shared/catalogue/limits.ts';
import { readSecondTextName, secondTextName } from '#shared/content/second-texts.ts';
import { countCharacters } from '#shared/core/text.ts';
import { secondLabels } from '../wording.ts';
import type { Draft } from './draft.ts';

/** Those that shops use, and any in which there is a text, so that it can be mended or removed. */
export function useOfferedLanguages(written: string[]): string[] {
  return [...new Set([...useSecondLanguages(), ...written])];
}

interface SecondTextFieldsProps {
  texts: Draft['secondTexts'];
  onChange: (texts: Draft['secondTexts']) => void;
}

export function SecondTextFields({ texts, onChange }: SecondTextFieldsProps): ReactElement[] {
  const languages = useOfferedLanguages(
    Object.keys(texts).flatMap((name) => readSecondTextName(name)?.language ?? []),
  );
  return languages.map((language) => {
    const labels = secondLabels(language);
    const name = secondTextName(language, 'name');
    const description = secondTextName(language, 'description');
    return (
      <Fragment key={language}>
        <TextField
          label={labels.name}
          hint={t('Leave it empty to show the same name.')}
          lang={language}
          autoComplete="off"
          value={texts[name] ?? ''}
          onChange={({ target }) => onChange({ ...texts, [name]: target.value })}
        />
        <TextArea
          label={labels.description}
          lang={language}
          rows={2}
          count={{ used: countCharacters(texts[description] ?? ''), limit: MAX_DESCRIPTION_LENGTH }}
          value={texts[description] ?? ''}
          onChange={({ target }) => onChange({ ...texts, [description]: target.value })}
        />
      </Fragment>
    );
  });
}
