import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import { defineEditor, type ControlsProps } from '../editor.ts';
import { DurationField, ThemePicker, TitleField } from '../form/controls.tsx';
import { durationField, plainField, themeField, titleField } from '../form/fields.ts';
import { OrderingCodeField, orderingCodeField } from '../ordering-code/field.tsx';
import { GroupPicker } from './group-picker.tsx';
import { ScreensField, screensField, StyleField, styleField } from './style-fields.tsx';

const fields = {
  title: titleField,
  groups: plainField<string[]>(msg('the groups'), []),
  style: styleField,
  screens: screensField,
  theme: themeField,
  durationSeconds: durationField,
  showsOrderingCode: orderingCodeField,
};

function Controls({ form, secondTexts }: ControlsProps<typeof fields>): ReactElement {
  return (
    <>
      <TitleField form={form} data-autofocus />
      {secondTexts}
      <GroupPicker value={form.fields.groups} onChange={(groups) => form.change({ groups })} />
      <StyleField form={form} />
      <ThemePicker form={form} />
      <OrderingCodeField form={form} />
      <DurationField
        form={form}
        label={t('Seconds for each page (optional)')}
        hint={t(
          'A small zone fits more pages into the same time, at least 5 seconds each. If its type is too small, allow more seconds.',
        )}
      />
      <ScreensField form={form} />
    </>
  );
}

export const menuEditor = defineEditor({
  type: 'menu',
  icon: ScrollText,
  words: {
    name: msg('Menu Board'),
    create: msg('Create Menu Board'),
    edit: msg('Edit Menu Board'),
    notSaved: msg('Failed to save menu board. Please try again.'),
  },
  description: msg('Your products and prices, always up to date'),
  fields,
  Controls,
});
