import { useState } from 'react';
import { keptIn } from '#client/data/kept.ts';

/** A choice that this device keeps, such as the room in which it stands. */
export function useRemembered(name: string): [string, (value: string) => void] {
  const [kept] = useState(() => keptIn(() => localStorage, `vitrine-calls-${name}`));
  const [value, setValue] = useState(() => kept.read() ?? '');
  return [
    value,
    (next) => {
      kept.write(next);
      setValue(next);
    },
  ];
}
