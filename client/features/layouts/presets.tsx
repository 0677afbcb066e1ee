import { BellRing, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { LayoutPicture } from '#client/common/fleet/layout-picture.tsx';
import { useSelling } from '#client/data/selling.ts';
import { t } from '#client/ui/language/t.ts';
import type { Orientation, Shown } from '#shared/layouts/layout.ts';
import { presetsFor, type Preset } from '#shared/layouts/presets.ts';
import styles from './presets.module.css';

const iconFor = (shows?: Shown): ReactElement | undefined =>
  shows && (shows === 'calls' ? <BellRing /> : <ReceiptText />);

interface PresetsProps {
  orientation: Orientation;
  isChosen?: (preset: Preset) => boolean;
  onChoose: (preset: Preset) => void;
}

/** The arrangements to start from, as pictures. */
export function Presets({ orientation, isChosen, onChoose }: PresetsProps): ReactElement {
  const isSelling = useSelling();
  const presets = presetsFor(orientation).filter(({ id }) => isSelling || id !== 'pickup');
  return (
    <fieldset className={styles.presets} aria-label={t('Arrangement')}>
      {presets.map((preset) => (
        <button
          key={preset.id}
          type="button"
          aria-pressed={isChosen?.(preset)}
          onClick={() => onChoose(preset)}
        >
          <LayoutPicture
            layout={{ orientation, zones: preset.zones, strip: null }}
            labelOf={(place) => iconFor(preset.zones[place]?.shows)}
          />
          {t(preset.name)}
        </button>
      ))}
    </fieldset>
  );
}
