import type { ReactElement } from 'react';
import type { Orientation } from '#shared/layouts/layout.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { t } from '#client/ui/language/t.ts';

interface OrientationPickerProps {
  value: Orientation;
  onChange: (orientation: Orientation) => void;
}

export function OrientationPicker(props: OrientationPickerProps): ReactElement {
  const choices = [
    { value: 'landscape', label: t('Landscape') },
    { value: 'portrait', label: t('Portrait') },
  ] as const;
  return <ChoiceGroup label={t('Screen')} hideLabel choices={choices} {...props} />;
}
