import { Image } from 'lucide-react';
import type { ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { defineEditor, type ControlsProps } from '../editor.ts';
import { DurationField, ProductField, TitleField } from '../form/controls.tsx';
import { durationField, fileField, plainField, productField, titleField } from '../form/fields.ts';
import { MediaPicker } from '../form/media-picker.tsx';

const FITS = [
  { value: 'fit', label: 'Fit' },
  { value: 'fill', label: 'Fill' },
] as const;

const FIT_HINTS = {
  fit: 'Shows the whole picture, with bars if its shape differs from the screen’s.',
  fill: 'Covers the whole screen, and crops what is left over.',
};

const fields = {
  title: titleField,
  imageFile: fileField('image', 'background'),
  fit: plainField<'fit' | 'fill'>('size', 'fit'),
  durationSeconds: durationField,
  productId: productField,
};

function Controls({ form }: ControlsProps<typeof fields>): ReactElement {
  return (
    <>
      <MediaPicker
        form={form}
        name="imageFile"
        purpose={fields.imageFile.purpose}
        label="Image file"
        advice="A poster or a menu"
      />
      <TitleField form={form} hint="For your list only. Nothing is drawn over the picture." />
      <ChoiceGroup
        label="Size"
        hint={FIT_HINTS[form.fields.fit]}
        choices={FITS}
        value={form.fields.fit}
        onChange={(fit) => form.change({ fit })}
      />
      <DurationField form={form} />
      <ProductField form={form} />
    </>
  );
}

export const imageEditor = defineEditor({ type: 'image', icon: Image, fields, Controls });
