import type { ReactElement } from 'react';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { DurationField } from './duration-field.tsx';
import { bind, type Form } from './form.ts';
import { GroupPicker } from './group-picker.tsx';
import { ThemePicker } from './theme-picker.tsx';

export function BoardFields({ form }: { form: Form }): ReactElement {
  const { groups, theme } = form.fields;
  return (
    <>
      <TextField
        label="Title"
        dir="auto"
        required
        data-autofocus
        {...bind(form, 'title', MAX_TITLE_LENGTH)}
      />
      <GroupPicker value={groups} onChange={(chosen) => form.change({ groups: chosen })} />
      <ThemePicker
        value={theme}
        hasHint={false}
        onChange={(chosen) => form.change({ theme: chosen })}
      />
      <DurationField form={form} label="Seconds for each page (optional)" />
    </>
  );
}
