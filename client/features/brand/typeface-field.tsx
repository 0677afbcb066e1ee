import { useLayoutEffect, type ReactElement } from 'react';
import { addTypeface, fontStack } from '#client/drawing/typefaces.ts';
import { t } from '#client/ui/language/t.ts';
import { TYPEFACE_IDS, TYPEFACES, type TypefaceId } from '#shared/brand/typefaces.ts';
import { msg, type Message } from '#shared/core/message.ts';
import styles from './fields.module.css';

const CHARACTERS: Record<TypefaceId, Message> = {
  inter: msg('typeface|Plain'),
  fraunces: msg('typeface|Homely'),
  playfair: msg('typeface|Elegant'),
  bitter: msg('typeface|Sturdy'),
  jost: msg('typeface|Geometric'),
  nunito: msg('typeface|Friendly'),
  oswald: msg('typeface|Narrow'),
  caveat: msg('typeface|Handwritten'),
};

interface TypefaceFieldProps {
  value: TypefaceId;
  onChange: (typeface: TypefaceId) => void;
}

export function TypefaceField({ value, onChange }: TypefaceFieldProps): ReactElement {
  useLayoutEffect(() => TYPEFACE_IDS.forEach(addTypeface), []);
  return (
    <fieldset>
      <legend>{t('Typeface')}</legend>
      <div className={styles.typefaces}>
        {TYPEFACE_IDS.map((id) => (
          <label key={id}>
            <input
              type="radio"
              name="typeface"
              checked={id === value}
              onChange={() => onChange(id)}
            />
            <b style={{ fontFamily: fontStack(id) }}>{t(CHARACTERS[id])}</b>{' '}
            <span className="hint" translate="no">
              {TYPEFACES[id].name}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
