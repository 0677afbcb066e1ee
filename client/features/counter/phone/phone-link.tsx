import { Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './phone-link.module.css';

export function PhoneLink({ phone }: { phone: string }): ReactElement {
  // In "+44 (0)20", the zero is not dialled.
  const dialled = phone.replace(/^(\+[\d ]+)\(0\)/, '$1').replace(/[^\d+]/g, '');
  return (
    <a className={styles.link} href={`tel:${dialled}`} dir="ltr">
      <Phone /> {phone}
    </a>
  );
}
