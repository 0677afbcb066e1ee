import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { ContentType, FieldsOf } from '#shared/content/content.ts';
import type { Message } from '#shared/core/message.ts';
import type { FormField } from './form/fields.ts';
import type { Form } from './form/form.ts';

type FormFields = Record<string, FormField>;

export interface ControlsProps<Fields extends FormFields> {
  form: Form<{ [Name in keyof Fields]: Fields[Name]['blank'] }>;
  /** The controls for the descriptor's `secondTexts`, to go after the texts themselves. */
  secondTexts: ReactNode;
}

export interface Editor<
  Type extends ContentType = ContentType,
  Fields extends FormFields = FormFields,
> {
  type: Type;
  icon: LucideIcon;
  /** Whole phrases, since the type's name changes its form in some languages. */
  words: Record<'name' | 'create' | 'edit' | 'notSaved', Message>;
  fields: Fields;
  /** All of the form but the schedule. */
  Controls: ComponentType<ControlsProps<Fields>>;
}

/** Checks that the form has every field of the schema, since saving would drop one that it lacks. */
export function defineEditor<
  Type extends ContentType,
  Fields extends {
    [Name in keyof Required<FieldsOf<Type>>]: FormField<FieldsOf<Type>[Name]>;
  } & FormFields,
>(editor: Editor<Type, Fields>): Editor<Type> {
  return editor as unknown as Editor<Type>;
}
