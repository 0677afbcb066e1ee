import type { ReactElement } from 'react';
import { TextField } from '#client/ui/fields/text-field.tsx';

export function BusinessNameField(): ReactElement {
  return (
    <TextField
      label="Business name"
      name="businessName"
      hint="It becomes part of your display’s address."
      autoComplete="organization"
      dir="auto"
      required
    />
  );
}
