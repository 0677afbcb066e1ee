import type { ReactElement } from 'react';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import { MAX_BODY_LENGTH, MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { DurationField } from './duration-field.tsx';
import { bind, type Form } from './form.ts';
import { MediaPicker } from './media-picker.tsx';
import { ThemePicker } from './theme-picker.tsx';

export function AnnouncementFields({ form }: { form: Form }): ReactElement {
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
        label="Background image"
        advice="Best at 1920 × 1080 or larger"
      />
      <ThemePicker value={form.fields.theme} onChange={(theme) => form.change({ theme })} />
      <DurationField form={form} />
    </>
  );
}
