export type MediaKind = 'image' | 'video';

export interface Media {
  id: string;
  status: 'processing' | 'ready' | 'failed';
  kind: MediaKind;
  /** The name that the file had on the owner's device. */
  fileName: string;
  url?: string;
  message?: string;
}
