import { Clapperboard } from 'lucide-react';
import type { ReactElement } from 'react';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { TextArea } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { MAX_BODY_LENGTH } from '#shared/content/limits.ts';
import { msg } from '#shared/core/message.ts';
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
import { OrderingCodeField, orderingCodeField } from '../ordering-code/field.tsx';
import { SoundNote, useVideoFacts } from './video-facts.tsx';

const fields = {
  title: titleField,
  description: plainField(msg('the description'), ''),
  videoFile: fileField(msg('the video'), 'video'),
  thumbnail: optionalFileField(msg('the thumbnail'), 'thumbnail'),
  subtitles: optionalFileField(msg('the subtitles'), 'subtitles'),
  hidesOwnSubtitles: plainField<boolean | undefined>(msg('the video’s own subtitles'), undefined),
  productId: productField,
  showsOrderingCode: orderingCodeField,
};

function Controls({ form }: ControlsProps<typeof fields>): ReactElement {
  const { videoFile, subtitles, hidesOwnSubtitles } = form.fields;
  const facts = useVideoFacts(videoFile?.url);
  return (
    <>
      <MediaPicker
        form={form}
        name="videoFile"
        purpose={fields.videoFile.purpose}
        label={t('Video file')}
        advice={t('MP4, MOV, WebM or Ogg')}
      />
      <SoundNote facts={facts} />
      <TitleField form={form} />
      <TextArea
        label={t('Description (optional)')}
        hint={t('Shown in your list, and not on screens.')}
        dir="auto"
        {...bind(form, 'description', MAX_BODY_LENGTH)}
      />
      <MediaPicker
        form={form}
        name="thumbnail"
        purpose={fields.thumbnail.purpose}
        label={t('Thumbnail (optional)')}
        advice={t('Any image')}
        clearLabel={t('Clear thumbnail')}
      />
      <MediaPicker
        form={form}
        name="subtitles"
        purpose={fields.subtitles.purpose}
        label={t('Subtitles (optional)')}
        advice={t('SRT or VTT')}
        clearLabel={t('Clear subtitles')}
      />
      {!subtitles && (facts?.subtitlesUrl || hidesOwnSubtitles) && (
        <Checkbox
          label={t('Show the subtitles that are inside the video')}
          checked={!hidesOwnSubtitles}
          onChange={(isShown) => form.change({ hidesOwnSubtitles: !isShown || undefined })}
        />
      )}
      <ProductField form={form} />
      <OrderingCodeField form={form} />
    </>
  );
}

export const videoEditor = defineEditor({
  type: 'video',
  icon: Clapperboard,
  words: {
    name: msg('Video'),
    create: msg('Create Video'),
    edit: msg('Edit Video'),
    notSaved: msg('Failed to save video. Please try again.'),
  },
  description: msg('A film or a clip, played to its end'),
  fields,
  takes: { purpose: fields.videoFile.purpose, fill: ([file]) => ({ videoFile: { file } }) },
  Controls,
});
