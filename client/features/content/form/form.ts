import type { ChangeEvent } from 'react';
import type { FieldProps } from '#client/ui/fields/field.tsx';
import { countCharacters } from '#shared/core/text.ts';
import type { Fields } from './draft.ts';

export interface Form {
  fields: Fields;
  change: (changes: Partial<Fields>) => void;
  isInvalid: (name: keyof Fields) => boolean;
}

type TextName = {
  [Name in keyof Fields]-?: string extends Fields[Name] ? Name : never;
}[keyof Fields];

interface Binding extends Pick<FieldProps, 'invalid' | 'count'> {
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
}

/** The props that tie a text control to a field. `maxLength` is avoided: it miscounts emoji. */
export function bind({ fields, change, isInvalid }: Form, name: TextName, limit?: number): Binding {
  return {
    value: fields[name],
    onChange: (event) => change({ [name]: event.target.value }),
    invalid: isInvalid(name),
    count: limit ? { used: countCharacters(fields[name].trim()), limit } : undefined,
  };
}
