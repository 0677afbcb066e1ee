import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { groupIdFor } from '#shared/catalogue/groups.ts';
import { secondLabels } from '../wording.ts';
import { useOfferedLanguages } from './second-text-fields.tsx';

export function RenameGroupDialog(
  props: Closable & { catalogue: Catalogue; group: string },
): ReactElement {
  const { catalogue, group, onClose } = props;
  const [opened] = useState(catalogue.groupTranslations?.[groupIdFor(catalogue, group)] ?? {});
  const languages = useOfferedLanguages(Object.keys(opened));
  const nameIn = (language: string): string => opened[language]?.name ?? '';

  function rename(read: (field: string) => string): Promise<unknown> {
    // Only what was typed, so that a colleague's name in another language is kept.
    const retyped = languages.filter((language) => read(language) !== nameIn(language));
    const translations = Object.fromEntries(
      retyped.map((language) => [language, { name: read(language) }]),
    );
    return api('POST /api/catalogue/rename-group', {
      body: { from: group, to: read('name'), translations },
    });
  }

  return (
    <FormDialog
      title={t('Rename group')}
      submitLabel={t('Rename')}
      onSubmit={rename}
      onClose={onClose}
    >
      <TextField
        label={t('Name')}
        name="name"
        defaultValue={group}
        hint={t('Menu boards that show this group will follow.')}
        data-autofocus
      />
      {languages.map((language) => (
        <TextField
          key={language}
          label={secondLabels(language).name}
          name={language}
          lang={language}
          defaultValue={nameIn(language)}
        />
      ))}
    </FormDialog>
  );
}
