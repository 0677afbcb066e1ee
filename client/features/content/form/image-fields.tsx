import type { ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { DurationField } from './duration-field.tsx';
import { bind, type Form } from './form.ts';
import { MediaPicker } from './media-picker.tsx';

const FITS = [
  { value: 'fit', label: 'Fit' },
  { value: 'fill', label: 'Fill' },
] as const;

const FIT_HINTS = {
  fit: 'Shows the whole picture, with bars if its shape differs from the screen’s.',
  fill: 'Covers the whole screen, and crops what is left over.',
};

export function ImageFields({ form }: { form: Form }): ReactElement {
  return (
    <>
      <MediaPicker form={form} name="imageFile" label="Image file" advice="A poster or a menu" />
      <TextField
        label="Title"
        hint="For your list only. Nothing is drawn over the picture."
        dir="auto"
        required
        {...bind(form, 'title', MAX_TITLE_LENGTH)}
      />
      <ChoiceGroup
        label="Size"
        hint={FIT_HINTS[form.fields.fit]}
        choices={FITS}
        value={form.fields.fit}
        onChange={(fit) => form.change({ fit })}
      />
      <DurationField form={form} />
    </>
  );
}
