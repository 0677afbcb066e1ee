import { Type } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { MAX_BODY_LENGTH, MAX_LINK_LENGTH } from '#shared/content/limits.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { webAddressSchema } from '#shared/core/web-address.ts';
import { defineEditor, type ControlsProps } from '../editor.ts';
import { DurationField, ProductField, ThemePicker, TitleField } from '../form/controls.tsx';
import {
  durationField,
  productField,
  themeField,
  titleField,
  type FormField,
} from '../form/fields.ts';
import { bind } from '../form/form.ts';
import { OrderingCodeField, orderingCodeField } from '../ordering-code/field.tsx';

function optionalTextField(label: Message): FormField<string | undefined, string> {
  return { label, blank: '', load: (text) => text ?? '', save: (text) => text.trim() || undefined };
}

const linkSchema = webAddressSchema(MAX_LINK_LENGTH);
const wholeLink = (typed: string): string | undefined => linkSchema.safeParse(typed).data;

const fields = {
  title: titleField,
  body: {
    ...optionalTextField(msg('the message')),
    control: { label: msg('Message'), limit: MAX_BODY_LENGTH, isLong: true },
  },
  link: {
    ...optionalTextField(msg('the link')),
    save: (typed: string) => wholeLink(typed) ?? (typed.trim() || undefined),
    preview: wholeLink,
  },
  theme: themeField,
  durationSeconds: durationField,
  productId: productField,
  showsOrderingCode: orderingCodeField,
};

function Controls({ form, secondTexts }: ControlsProps<typeof fields>): ReactElement {
  return (
    <>
      <TitleField form={form} data-autofocus />
      <TextArea
        label={t('Message (optional)')}
        dir="auto"
        {...bind(form, 'body', MAX_BODY_LENGTH)}
      />
      {secondTexts}
      <TextField
        label={t('Link (optional)')}
        hint={t('Shown as a QR code. A short link scans from further away.')}
        placeholder={t('example.com/menu')}
        inputMode="url"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        {...bind(form, 'link')}
      />
      <ThemePicker form={form} />
      <DurationField form={form} />
      <ProductField form={form} />
      {!form.fields.link.trim() && <OrderingCodeField form={form} />}
    </>
  );
}

export const noticeEditor = defineEditor({
  type: 'notice',
  icon: Type,
  words: {
    name: msg('Notice'),
    create: msg('Create Notice'),
    edit: msg('Edit Notice'),
    notSaved: msg('Failed to save notice. Please try again.'),
  },
  description: msg('Just words, with a QR code if you like'),
  fields,
  Controls,
});
