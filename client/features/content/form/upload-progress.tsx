import type { ReactElement } from 'react';
import styles from './upload-progress.module.css';
import type { Progress } from './use-uploads.ts';

export function UploadProgress({ progress }: { progress: Progress }): ReactElement {
  const { fileName, fraction } = progress;
  if (fraction === undefined) {
    return <output className={styles.upload}>Waiting to upload {fileName}</output>;
  }
  return (
    <label className={styles.upload}>
      <span>
        {fraction < 1 ? 'Uploading' : 'Checking'} {fileName}
      </span>
      <span>{Math.floor(fraction * 100)}%</span>
      <progress value={fraction} />
    </label>
  );
}
