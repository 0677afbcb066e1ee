import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './message.module.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface MessageProps {
  tone: keyof typeof ICONS;
  children: ReactNode;
}

export function Message({ tone, children }: MessageProps): ReactElement {
  const Icon = ICONS[tone];
  const urgent = tone === 'error' || tone === 'warning';
  return (
    <div className={styles.message} data-tone={tone} role={urgent ? 'alert' : 'status'}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}
