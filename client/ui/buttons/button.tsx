import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './button.module.css';
import { Spinner } from './spinner.tsx';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Ignores presses but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({
  variant = 'secondary',
  icon: Icon,
  busy = false,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={clsx(styles.button, styles[variant], className)}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return (
    <Button
      variant="quiet"
      className={clsx(styles.square, className)}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}

export function LinkButton({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  ...rest
}: Look & LinkProps): ReactElement {
  return (
    <Link className={clsx(styles.button, styles[variant], className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
