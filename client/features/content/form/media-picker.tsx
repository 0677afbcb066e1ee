import { Film, ImagePlus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { faultOfFile } from '#client/data/upload.ts';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { Field } from '#client/ui/fields/field.tsx';
import { MEDIA_RULES, MEGABYTE } from '#shared/media/rules.ts';
import type { MediaField } from './draft.ts';
import type { Form } from './form.ts';
import styles from './media-picker.module.css';
import { useFileName } from './use-file-name.ts';
import { PURPOSES } from './use-uploads.ts';

// The endings are for systems that know no type for them and would hide those files.
const KINDS = {
  image: { Icon: ImagePlus, accept: 'image/*,.heic,.heif,.avif' },
  video: { Icon: Film, accept: 'video/*,.mov,.ogg,.ogv,.m4v,.mkv,.avi,.3gp' },
};

interface MediaPickerProps {
  form: Form;
  name: MediaField;
  label: string;
  advice: string;
  optional?: boolean;
}

export function MediaPicker({
  form,
  name,
  label,
  advice,
  optional,
}: MediaPickerProps): ReactElement {
  const [fault, setFault] = useState<string>();
  const choice = form.fields[name];
  const fileName = useFileName(choice);
  const { kind, maxBytes } = MEDIA_RULES[PURPOSES[name]];
  const { Icon, accept } = KINDS[kind];

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Or choosing the same file after clearing it would go unnoticed.
    input.value = '';
    if (!file) return;
    const found = faultOfFile(file, PURPOSES[name]);
    setFault(found);
    if (!found) form.change({ [name]: { file } });
  }

  return (
    <Field label={label} error={fault} invalid={form.isInvalid(name)}>
      {(control) => (
        <div className={styles.picker}>
          <input
            {...control}
            type="file"
            accept={accept}
            title=""
            aria-describedby={`${control.id}-choice ${control['aria-describedby']}`}
            onChange={(event) => choose(event.target)}
          />
          <span className={styles.icon}>
            <Icon />
          </span>
          <p id={`${control.id}-choice`}>
            <strong dir="auto">
              {choice ? (fileName ?? `Current ${kind}`) : 'Choose a file or drop it here'}
            </strong>{' '}
            {choice
              ? 'Choose another to replace it'
              : `${advice}, up to ${Math.round(maxBytes / MEGABYTE)} MB`}
          </p>
          {optional && choice && (
            <IconButton
              icon={X}
              label={`Clear ${name}`}
              onClick={() => form.change({ [name]: undefined })}
            />
          )}
        </div>
      )}
    </Field>
  );
}
