import { Megaphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextArea } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { MAX_BODY_LENGTH } from '#shared/content/limits.ts';
import { THEME_WORDS } from '#shared/content/theme-words.ts';
import { msg } from '#shared/core/message.ts';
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
import { OrderingCodeField, orderingCodeField } from '../ordering-code/field.tsx';

const fields = {
  title: titleField,
  body: textField(msg('the message'), msg('Your message appears here as you type.'), {
    label: msg('Message'),
    limit: MAX_BODY_LENGTH,
    isLong: true,
  }),
  theme: themeField,
  backgroundImage: fileField(msg('the background image'), 'background'),
  durationSeconds: durationField,
  productId: productField,
  showsOrderingCode: orderingCodeField,
};

function Controls({ form, secondTexts }: ControlsProps<typeof fields>): ReactElement {
  return (
    <>
      <TitleField form={form} data-autofocus />
      <TextArea label={t('Message')} dir="auto" required {...bind(form, 'body', MAX_BODY_LENGTH)} />
      {secondTexts}
      <MediaPicker
        form={form}
        name="backgroundImage"
        purpose={fields.backgroundImage.purpose}
        label={t('Background image')}
        advice={t('Best at 1920 × 1080 or larger')}
      />
      <ThemePicker form={form} hint={t(THEME_WORDS[form.fields.theme].description)} />
      <DurationField form={form} />
      <ProductField form={form} />
      <OrderingCodeField form={form} />
    </>
  );
}

export const announcementEditor = defineEditor({
  type: 'announcement',
  icon: Megaphone,
  words: {
    name: msg('Announcement'),
    create: msg('Create Announcement'),
    edit: msg('Edit Announcement'),
    notSaved: msg('Failed to save announcement. Please try again.'),
  },
  description: msg('A title and a message, with an image'),
  fields,
  without: { field: 'backgroundImage', type: 'notice', offer: msg('No image? Make it a notice') },
  Controls,
});
