import type { MediaKind } from '#shared/media/media.ts';

export interface PreparedFile {
  path: string;
  contentType: string;
}

/** An upload that has passed its checks, as the files to store. */
export interface Prepared {
  kind: MediaKind;
  /** The main file is then the source. Only a clean copy, which has a video's type, may be served. */
  needsConversion?: boolean;
  durationMs?: number;
  needsLightBackdrop?: boolean;
  files: { main: PreparedFile; poster?: PreparedFile; thumbnail?: PreparedFile };
}
