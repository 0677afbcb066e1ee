import type { ReactElement } from 'react';
import type { Orientation } from '#client/drawing/canvas.tsx';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import styles from './preview.module.css';

export function DarkScreen({ orientation }: { orientation?: Orientation }): ReactElement {
  return (
    <p className={styles.dark} data-orientation={orientation}>
      Nothing is on air
    </p>
  );
}

const ORIENTATIONS = [
  { value: 'landscape', label: 'Landscape' },
  { value: 'portrait', label: 'Portrait' },
] as const;

interface OrientationPickerProps {
  value: Orientation;
  onChange: (orientation: Orientation) => void;
}

export function OrientationPicker(props: OrientationPickerProps): ReactElement {
  return <ChoiceGroup label="Screen" hideLabel choices={ORIENTATIONS} {...props} />;
}
