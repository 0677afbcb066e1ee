import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { defineEditor, type ControlsProps } from '../editor.ts';
import { DurationField } from '../form/duration-field.tsx';
import { durationField, plainField, themeField, titleField } from '../form/fields.ts';
import { bind } from '../form/form.ts';
import { GroupPicker } from './group-picker.tsx';
import { ThemePicker } from '../form/theme-picker.tsx';

const fields = {
  title: titleField,
  groups: plainField<string[]>('groups', []),
  theme: themeField,
  durationSeconds: durationField,
};

function Controls({ form }: ControlsProps<typeof fields>): ReactElement {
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

export const menuEditor = defineEditor({ type: 'menu', icon: ScrollText, fields, Controls });
