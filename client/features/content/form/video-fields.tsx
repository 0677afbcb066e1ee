import type { ReactElement } from 'react';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import { MAX_BODY_LENGTH, MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { bind, type Form } from './form.ts';
import { MediaPicker } from './media-picker.tsx';

export function VideoFields({ form }: { form: Form }): ReactElement {
  return (
    <>
      <MediaPicker form={form} name="videoFile" label="Video file" advice="MP4, MOV, WebM or Ogg" />
      <TextField label="Title" dir="auto" required {...bind(form, 'title', MAX_TITLE_LENGTH)} />
      <TextArea
        label="Description (optional)"
        hint="Shown in your list. Nothing is drawn over the video."
        dir="auto"
        {...bind(form, 'description', MAX_BODY_LENGTH)}
      />
      <MediaPicker
        form={form}
        name="thumbnail"
        label="Thumbnail (optional)"
        advice="Any picture"
        optional
      />
    </>
  );
}
