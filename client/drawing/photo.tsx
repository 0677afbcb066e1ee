import { useEffect, useState, type ReactElement } from 'react';
import styles from './photo.module.css';
import type { SlideReports } from './reports.ts';

const RETRY_MS = 10_000;

interface PhotoProps extends SlideReports {
  /** While there is none, the last picture stays. */
  url?: string;
  label?: string;
  fit?: 'contain' | 'cover';
  /** Covers what is under it, once it has loaded. */
  backdrop?: string;
}

/** The address that has just failed to load. It is forgotten after a while, and so tried again. */
export function useFailedUrl(): [string | undefined, (url?: string) => void] {
  const [failedUrl, setFailedUrl] = useState<string>();

  // The only slide of a feed stays mounted, so nothing else would ask for its photo again.
  useEffect(() => {
    if (!failedUrl) return undefined;
    const timer = setTimeout(() => setFailedUrl(undefined), RETRY_MS);
    return () => clearTimeout(timer);
  }, [failedUrl]);

  return [failedUrl, setFailedUrl];
}

/** A picture that never shows the browser's broken-image mark, and tries again after a failure. */
export function Photo(props: PhotoProps): ReactElement | null {
  const { url, label = '', fit = 'contain', backdrop = '#000', onFrame, onFailed } = props;
  const [loadedUrl, setLoadedUrl] = useState<string>();
  const [failedUrl, setFailedUrl] = useFailedUrl();
  const source = url ?? loadedUrl;

  function onLoad(): void {
    setLoadedUrl(source);
    onFrame?.();
  }

  function onError(): void {
    setLoadedUrl(undefined);
    setFailedUrl(source);
    onFailed?.('media-unreadable');
  }

  if (!source || source === failedUrl) return null;
  return (
    <img
      className={styles.photo}
      style={{ objectFit: fit, background: loadedUrl && backdrop }}
      src={source}
      alt={label}
      draggable={false}
      onLoad={onLoad}
      onError={onError}
    />
  );
}
