export type MediaKind = 'image' | 'video';

/** What is known of an upload. An item carries a copy for its main file. */
export interface MediaFacts {
  status: 'processing' | 'ready' | 'failed';
  /** Why it failed, and what to do. */
  message?: string;
  durationMs?: number;
  /** Dark marks on a see-through ground, such as a logo. */
  needsLightBackdrop?: boolean;
  /** A picture from early in a video, at full size. */
  posterUrl?: string;
  /** A small picture, for lists. */
  thumbnailUrl?: string;
}

export interface Media extends MediaFacts {
  id: string;
  kind: MediaKind;
  /** The name that the file had on the owner's device. */
  fileName: string;
  /** Known from the start, so an item can be saved while its video is still being converted. */
  url: string;
  /** From 0 to 1, while processing. */
  progress?: number;
}

export interface StorageUse {
  usedBytes: number;
  quotaBytes: number;
}
