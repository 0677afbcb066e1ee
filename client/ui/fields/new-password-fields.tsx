import type { ReactElement } from 'react';
import { Refusal } from '#shared/core/refusal.ts';
import { countCharacters } from '#shared/core/text.ts';
import { MIN_PASSWORD_LENGTH, SIGN_UP_MESSAGES } from '#shared/identity/auth.ts';
import type { ReadField } from './form.tsx';
import { PasswordField } from './text-field.tsx';

/** The password in those fields, or a thrown `Refusal`. */
export function readNewPassword(read: ReadField): string {
  const password = read('password');
  const refuse = (message: string): Refusal => new Refusal('invalid-input', message);
  if (!password || !read('confirmation')) throw refuse(SIGN_UP_MESSAGES.incomplete);
  if (password !== read('confirmation')) throw refuse(SIGN_UP_MESSAGES.passwordsDiffer);
  if (countCharacters(password) < MIN_PASSWORD_LENGTH)
    throw refuse(SIGN_UP_MESSAGES.passwordTooShort);
  return password;
}

export function NewPasswordFields({ label }: { label: string }): ReactElement {
  return (
    <>
      <PasswordField
        label={label}
        name="password"
        hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
        autoComplete="new-password"
        required
      />
      <PasswordField
        label={`Confirm ${label.toLowerCase()}`}
        name="confirmation"
        autoComplete="new-password"
        required
      />
    </>
  );
}
