/** One stored file, with what sharing it needs to know of its record. */
export interface ServedFile {
  businessId: string;
  mediaId: string;
  blobId: string;
  bytes: number;
}
