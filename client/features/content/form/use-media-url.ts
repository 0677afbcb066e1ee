import { useEffect, useState } from 'react';
import type { MediaChoice } from './draft.ts';

/** An address that shows the choice, whether or not it has been uploaded. */
export function useMediaUrl(choice?: MediaChoice): string | undefined {
  const file = choice?.file;
  const [local, setLocal] = useState<{ file: File; url: string }>();
  useEffect(() => {
    if (!file) return undefined;
    const url = URL.createObjectURL(file);
    // oxlint-disable-next-line react/set-state-in-effect -- an address made in render would leak
    setLocal({ file, url });
    return () => URL.revokeObjectURL(url);
  }, [file]);
  return file && local?.file === file ? local.url : choice?.url;
}
