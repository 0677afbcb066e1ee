import type { ChangeEvent } from 'react';
import type { FieldProps } from '#client/ui/fields/field.tsx';
import { countCharacters } from '#shared/core/text.ts';

export interface Form<Values> {
  fields: Values;
  change: (changes: Partial<Values>) => void;
  isInvalid: (name: string) => boolean;
}

interface Binding extends Pick<FieldProps, 'invalid' | 'count'> {
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
}

/** The props that tie a text control to a field. `maxLength` is avoided: it miscounts emoji. */
export function bind<Name extends string>(
  { fields, change, isInvalid }: Form<Record<NoInfer<Name>, string>>,
  name: Name,
  limit?: number,
): Binding {
  return {
    value: fields[name],
    onChange: (event) => change({ [name]: event.target.value } as Record<Name, string>),
    invalid: isInvalid(name),
    count: limit ? { used: countCharacters(fields[name].trim()), limit } : undefined,
  };
}
