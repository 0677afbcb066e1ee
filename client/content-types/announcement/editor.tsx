import { Megaphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import { MAX_BODY_LENGTH, MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { defineEditor, type ControlsProps } from '../editor.ts';
import { DurationField } from '../form/duration-field.tsx';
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
import { ProductField } from '../form/product-field.tsx';
import { ThemePicker } from '../form/theme-picker.tsx';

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
      <TextField
        label="Title"
        dir="auto"
        required
        data-autofocus
        {...bind(form, 'title', MAX_TITLE_LENGTH)}
      />
      <TextArea label="Message" dir="auto" required {...bind(form, 'body', MAX_BODY_LENGTH)} />
      <MediaPicker
        form={form}
        name="backgroundImage"
        purpose={fields.backgroundImage.purpose}
        label="Background image"
        advice="Best at 1920 × 1080 or larger"
      />
      <ThemePicker value={form.fields.theme} onChange={(theme) => form.change({ theme })} />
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
