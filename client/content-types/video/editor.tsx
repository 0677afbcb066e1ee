import { Clapperboard } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextArea } from '#client/ui/fields/text-field.tsx';
import { MAX_BODY_LENGTH } from '#shared/content/limits.ts';
import { defineEditor, type ControlsProps } from '../editor.ts';
import { ProductField, TitleField } from '../form/controls.tsx';
import {
  fileField,
  optionalFileField,
  plainField,
  productField,
  titleField,
} from '../form/fields.ts';
import { bind } from '../form/form.ts';
import { MediaPicker } from '../form/media-picker.tsx';

const fields = {
  title: titleField,
  description: plainField('description', ''),
  videoFile: fileField('video', 'video'),
  thumbnail: optionalFileField('thumbnail', 'thumbnail'),
  productId: productField,
};

function Controls({ form }: ControlsProps<typeof fields>): ReactElement {
  return (
    <>
      <MediaPicker
        form={form}
        name="videoFile"
        purpose={fields.videoFile.purpose}
        label="Video file"
        advice="MP4, MOV, WebM or Ogg"
      />
      <TitleField form={form} />
      <TextArea
        label="Description (optional)"
        hint="Shown in your list. Nothing is drawn over the video."
        dir="auto"
        {...bind(form, 'description', MAX_BODY_LENGTH)}
      />
      <MediaPicker
        form={form}
        name="thumbnail"
        purpose={fields.thumbnail.purpose}
        label="Thumbnail (optional)"
        advice="Any picture"
        optional
      />
      <ProductField form={form} />
    </>
  );
}

export const videoEditor = defineEditor({ type: 'video', icon: Clapperboard, fields, Controls });
