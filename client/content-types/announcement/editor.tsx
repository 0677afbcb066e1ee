import { Megaphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextArea } from '#client/ui/fields/text-field.tsx';
import { MAX_BODY_LENGTH } from '#shared/content/limits.ts';
import { THEMES } from '#shared/content/themes.ts';
import { defineEditor, type ControlsProps } from '../editor.ts';
import { DurationField, ProductField, ThemePicker, TitleField } from '../form/controls.tsx';
import {
  durationField,
  fileField,
  productField,
  textField,
  themeField,
  titleField,
} from '../form/fields.ts';
import { bind } from '../form/form.ts';
import { MediaPicker } from '../form/media-picker.tsx';

const fields = {
  title: titleField,
  body: textField('message', 'Your message appears here as you type.'),
  theme: themeField,
  backgroundImage: fileField('background image', 'background'),
  durationSeconds: durationField,
  productId: productField,
};

function Controls({ form }: ControlsProps<typeof fields>): ReactElement {
  return (
    <>
      <TitleField form={form} data-autofocus />
      <TextArea label="Message" dir="auto" required {...bind(form, 'body', MAX_BODY_LENGTH)} />
      <MediaPicker
        form={form}
        name="backgroundImage"
        purpose={fields.backgroundImage.purpose}
        label="Background image"
        advice="Best at 1920 × 1080 or larger"
      />
      <ThemePicker form={form} hint={THEMES[form.fields.theme].description} />
      <DurationField form={form} />
      <ProductField form={form} />
    </>
  );
}

export const announcementEditor = defineEditor({
  type: 'announcement',
  icon: Megaphone,
  fields,
  Controls,
});
