import { useEffect, useState, type ReactElement } from 'react';

const RETRY_MS = 10_000;

interface PhotoProps {
  url: string;
  label?: string;
  onSettled?: () => void;
}

/** A picture that never shows the browser's broken-image mark, and tries again after a failure. */
export function Photo({ url, label = '', onSettled }: PhotoProps): ReactElement | null {
  const [failedUrl, setFailedUrl] = useState('');

  // The only slide of a feed stays mounted, so nothing else would ask for its photo again.
  useEffect(() => {
    if (!failedUrl) return undefined;
    const timer = setTimeout(() => setFailedUrl(''), RETRY_MS);
    return () => clearTimeout(timer);
  }, [failedUrl]);

  useEffect(() => {
    if (!url) onSettled?.();
  }, [url, onSettled]);

  function onError(): void {
    setFailedUrl(url);
    onSettled?.();
  }

  if (!url || url === failedUrl) return null;
  return <img src={url} alt={label} draggable={false} onLoad={onSettled} onError={onError} />;
}
