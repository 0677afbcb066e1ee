import type { Blobs } from '#server/platform/db/blobs.ts';
import { createFileNamer } from '#server/platform/runtime/file-names.ts';
import type { DownloadPart } from '#server/platform/services/download.ts';
import { msg } from '#shared/core/message.ts';
import { urlOf, type MediaModel, type MediaRecord, type StoredFile } from './model.ts';

/** By what is stored, which may have been converted from what the name says. */
function extensionOf({ contentType }: StoredFile): string {
  const subtype = /\/(\w+)/.exec(contentType)?.[1] ?? 'bin';
  return subtype === 'jpeg' ? 'jpg' : subtype;
}

function stemOf({ fileName, kind }: MediaRecord, { role }: StoredFile): string {
  // Digits alone, as in “Menu 12.10”, are no extension.
  const stem = fileName.replace(/\.(?!\d+$)[a-z\d]{2,5}$/i, '') || kind;
  if (kind !== 'document') return stem;
  const page = role === 'main' ? '1' : role.slice('page-'.length);
  return `${stem} ${page.padStart(3, '0')}`;
}

const isPreview = ({ role }: StoredFile): boolean => role === 'poster' || role === 'thumbnail';

export const mediaDownload = (model: MediaModel, blobs: Blobs): DownloadPart => ({
  path: 'media/',
  about: msg('Your images, videos and documents’ pages, as screens show them.'),
  async *files({ businessId, mediaPaths }) {
    const nameFile = createFileNamer();
    const ready = { businessId, isHidden: false, status: 'ready' } as const;
    for (const { _id } of await model.find(ready, '_id').sort('createdAt _id').lean()) {
      // Read in its turn, since it may have been removed while the earlier ones were sent.
      const record = await model.findOne({ _id, ...ready }).lean();
      if (!record) continue;
      for (const file of record.files.filter((each) => !isPreview(each))) {
        const path = `media/${nameFile(stemOf(record, file), extensionOf(file))}`;
        mediaPaths.set(urlOf(_id, file.role), path);
        const range = { start: 0, end: file.bytes - 1 };
        yield { path, send: (write) => blobs.send(file.blobId, range, write) };
      }
    }
  },
});
