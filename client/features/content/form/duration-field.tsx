import type { ReactElement } from 'react';
import { TextField } from '#client/ui/text-field.tsx';
import { DEFAULT_DURATION_SECONDS } from '#shared/feed/limits.ts';
import { bind, type Form } from './form.ts';

export function DurationField({ form }: { form: Form }): ReactElement {
  return (
    <TextField
      label="Seconds on screen (optional)"
      inputMode="numeric"
      placeholder={String(DEFAULT_DURATION_SECONDS)}
      {...bind(form, 'durationSeconds')}
    />
  );
}
