import { Volume2, VolumeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import styles from './counter.module.css';
import type { Chime } from './use-chime.ts';

export function SoundButton({ isAudible, demonstrate }: Chime): ReactElement {
  return (
    <Button
      icon={isAudible ? Volume2 : VolumeOff}
      className={styles.sound}
      data-silent={!isAudible || undefined}
      onClick={demonstrate}
    >
      {isAudible ? 'Sound is on. Test it' : 'Sound is off. Turn it on'}
    </Button>
  );
}
