import { BellRing, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSelling } from '#client/data/selling.ts';
import { t } from '#client/ui/language/t.ts';
import type { Orientation } from '#shared/layouts/layout.ts';
import { presetsFor, type Preset } from '#shared/layouts/presets.ts';
import styles from './presets.module.css';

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
    <div className={styles.presets} role="group" aria-label={t('Arrangement')}>
      {presets.map((preset) => (
        <button
          key={preset.id}
          type="button"
          aria-pressed={isChosen?.(preset)}
          onClick={() => onChoose(preset)}
        >
          <span className={styles.picture} data-turned={orientation === 'portrait'}>
            {preset.zones.map(({ x, y, width, height, shows }) => (
              <span
                key={`${x} ${y}`}
                style={{ left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` }}
              >
                {shows === 'calls' && <BellRing />}
                {shows === 'pickup' && <ReceiptText />}
              </span>
            ))}
          </span>
          {t(preset.name)}
        </button>
      ))}
    </div>
  );
}
