import { useEffect, useState } from 'react';
import type { MediaKind } from '#shared/media/media.ts';
import type { MediaChoice } from './draft.ts';

interface Shown {
  url?: string;
  /** A file that this browser cannot draw as it is, such as an iPhone's HEIC or HEVC. */
  isUndrawable: boolean;
}

/** An address that shows the choice, whether or not it has been uploaded. */
export function useMediaUrl(kind: MediaKind, choice?: MediaChoice): Shown {
  const file = choice?.file;
  const [local, setLocal] = useState<Shown & { file: File }>();
  useEffect(() => {
    if (!file) return undefined;
    const url = URL.createObjectURL(file);
    let isCurrent = true;
    void canDraw(kind, url).then((can) => {
      if (isCurrent) setLocal({ file, url: can ? url : undefined, isUndrawable: !can });
    });
    return () => {
      isCurrent = false;
      URL.revokeObjectURL(url);
    };
  }, [kind, file]);

  if (!file) return { url: choice?.url, isUndrawable: false };
  return local?.file === file ? local : { isUndrawable: false };
}

function canDraw(kind: MediaKind, url: string): Promise<boolean> {
  return new Promise((resolve) => {
    const element = kind === 'image' ? new Image() : document.createElement('video');
    element.onerror = () => resolve(false);
    if (element instanceof HTMLVideoElement) {
      element.preload = 'metadata';
      // With a codec that the browser lacks, a video loads without error but has no picture.
      element.onloadedmetadata = () => resolve(element.videoWidth > 0);
    } else {
      element.onload = () => resolve(true);
    }
    element.src = url;
  });
}
