import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { MAX_ORDER_NAME_LENGTH } from '#shared/catalogue/limits.ts';
import { KEPT_DAYS, MAX_EMAIL_LENGTH, MAX_PHONE_LENGTH } from '#shared/phone-orders/contact.ts';
import styles from './checkout.module.css';
import type { DetailFaults, Details } from './details.ts';

interface DetailFieldsProps {
  details: Details;
  faults: DetailFaults;
  sendsMail: boolean;
  onChange: (change: Partial<Details>) => void;
}

/** A phone's return key would send the order, when its owner meant only to finish the field. */
function moveOn(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const controls = [...(event.currentTarget.form?.elements ?? [])];
  const next = controls[controls.indexOf(event.currentTarget) + 1];
  if (next instanceof HTMLElement) next.focus();
}

export function DetailFields(props: DetailFieldsProps): ReactElement {
  const { details, faults, sendsMail, onChange } = props;
  const { t } = useLook();
  const field = (name: keyof Details): Partial<ComponentProps<typeof TextField>> => ({
    name,
    value: details[name],
    error: faults[name] && t(faults[name]),
    enterKeyHint: 'next',
    onKeyDown: moveOn,
    onChange: ({ target }) => onChange({ [name]: target.value }),
  });

  return (
    <section className={styles.part}>
      <h2>{t('Your details')}</h2>
      <TextField
        {...field('name')}
        label={t('Your name')}
        required
        dir="auto"
        autoComplete="name"
        autoCapitalize="words"
        maxLength={MAX_ORDER_NAME_LENGTH}
      />
      <TextField
        {...field('phone')}
        label={t('Phone number (optional)')}
        hint={t('So that the shop can call you about this order.')}
        type="tel"
        autoComplete="tel"
        maxLength={MAX_PHONE_LENGTH}
      />
      {sendsMail && (
        <TextField
          {...field('email')}
          label={t('Email (optional)')}
          hint={t('For a confirmation, and a message when it is ready.')}
          type="email"
          autoComplete="email"
          maxLength={MAX_EMAIL_LENGTH}
        />
      )}
      <p className="note">
        {t('These details and your notes are erased {days, number} days after pickup.', {
          days: KEPT_DAYS,
        })}{' '}
        {t('Backups may keep a copy for longer.')}
      </p>
    </section>
  );
}
