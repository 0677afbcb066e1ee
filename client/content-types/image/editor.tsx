import { Image } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import { defineEditor, type ControlsProps } from '../editor.ts';
import { DurationField, FitField, ProductField, TitleField } from '../form/controls.tsx';
import { durationField, fileField, fitField, productField, titleField } from '../form/fields.ts';
import { MediaPicker } from '../form/media-picker.tsx';
import { OrderingCodeField, orderingCodeField } from '../ordering-code/field.tsx';

const fields = {
  title: titleField,
  imageFile: fileField(msg('the image'), 'background'),
  fit: fitField,
  durationSeconds: durationField,
  productId: productField,
  showsOrderingCode: orderingCodeField,
};

function Controls({ form }: ControlsProps<typeof fields>): ReactElement {
  return (
    <>
      <MediaPicker
        form={form}
        name="imageFile"
        purpose={fields.imageFile.purpose}
        label={t('Image file')}
        advice={t('A poster or a menu')}
      />
      <TitleField form={form} hint={t('For your list only. Nothing is drawn over the image.')} />
      <FitField form={form} />
      <DurationField form={form} />
      <ProductField form={form} />
      <OrderingCodeField form={form} />
    </>
  );
}

export const imageEditor = defineEditor({
  type: 'image',
  icon: Image,
  words: {
    name: msg('Image'),
    create: msg('Create Image'),
    edit: msg('Edit Image'),
    notSaved: msg('Failed to save image. Please try again.'),
  },
  description: msg('A finished poster or a photo, as it is'),
  fields,
  takes: { purpose: fields.imageFile.purpose, fill: ([file]) => ({ imageFile: { file } }) },
  Controls,
});
