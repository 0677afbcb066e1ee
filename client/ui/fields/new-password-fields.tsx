import type { ReactElement } from 'react';
import { Refusal } from '#shared/core/refusal.ts';
import { countCharacters } from '#shared/core/text.ts';
import { MIN_PASSWORD_LENGTH, SIGN_UP_MESSAGES } from '#shared/identity/auth.ts';
import { t } from '../language/t.ts';
import type { ReadField } from './form.tsx';
import { PasswordField } from './text-field.tsx';

/** The password in those fields, or a thrown `Refusal`. */
export function readNewPassword(read: ReadField): string {
  const password = read('password');
  const refuse = (reason: keyof typeof SIGN_UP_MESSAGES): Refusal =>
    new Refusal('invalid-input', SIGN_UP_MESSAGES[reason]);
  if (!password || !read('confirmation')) throw refuse('incomplete');
  if (password !== read('confirmation')) throw refuse('passwordsDiffer');
  if (countCharacters(password) < MIN_PASSWORD_LENGTH) throw refuse('passwordTooShort');
  return password;
}

export function NewPasswordFields({ isChange = false }: { isChange?: boolean }): ReactElement {
  return (
    <>
      <PasswordField
        label={t(isChange ? 'New password' : 'Password')}
        name="password"
        hint={t('At least {count, number} characters.', { count: MIN_PASSWORD_LENGTH })}
        autoComplete="new-password"
        required
      />
      <PasswordField
        label={t(isChange ? 'Confirm new password' : 'Confirm password')}
        name="confirmation"
        autoComplete="new-password"
        required
      />
    </>
  );
}
