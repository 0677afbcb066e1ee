import type { ReactElement } from 'react';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { DEFAULT_DURATION_SECONDS } from '#shared/content/limits.ts';
import { bind, type Form } from './form.ts';

interface DurationFieldProps {
  form: Form<{ durationSeconds: string }>;
  label?: string;
}

export function DurationField({
  form,
  label = 'Seconds on screen (optional)',
}: DurationFieldProps): ReactElement {
  return (
    <TextField
      label={label}
      inputMode="numeric"
      placeholder={String(DEFAULT_DURATION_SECONDS)}
      {...bind(form, 'durationSeconds')}
    />
  );
}
