import type { Model } from 'mongoose';
import { createFileNamer } from '#server/platform/runtime/file-names.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { readableJson, tablePart } from '#server/platform/services/download.ts';
import type { Download, DownloadPart } from '#server/platform/services/download.ts';
import { DESCRIPTORS, mediaOf } from '#shared/content/content.ts';
import type { CsvCell } from '#shared/core/csv-cell.ts';
import { msg } from '#shared/core/message.ts';
import { mapInSteps } from '#shared/core/steps.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { FeedRecord } from './model.ts';

export function feedDownloads(model: Model<FeedRecord>): DownloadPart[] {
  async function* feedsOf(businessId: string): AsyncGenerator<FeedRecord> {
    for (const { _id } of await model.find({ businessId }, '_id').sort('createdAt _id').lean()) {
      const record = await model.findById(_id).lean<FeedRecord>();
      if (record) yield record;
    }
  }

  async function* rows({ businessId, mediaPaths }: Download): AsyncGenerator<CsvCell[]> {
    function cellsOf({ id, content, media }: FeedItem): CsvCell[] {
      const paths = mediaOf(content, media).flatMap(({ url }) => mediaPaths.get(url) ?? []);
      return [content.title, DESCRIPTORS[content.type].name, paths.join('\n'), id];
    }

    yield [msg('Feed'), msg('Title'), msg('Type'), msg('Files'), msg('Item id')];
    for await (const { name, items } of feedsOf(businessId)) {
      yield* await inSlices(mapInSteps(items, (item) => [name, ...cellsOf(item)]));
    }
  }

  return [
    tablePart('content.csv', msg('Every item, with its files.'), (download) => ({
      rows: rows(download),
    })),
    {
      path: 'content/',
      about: msg('Each feed in full, with its texts and schedules.'),
      async *files(download) {
        const nameFile = createFileNamer();
        for await (const record of feedsOf(download.businessId)) {
          const { _id: id, name, isMain, isPublic, timeZone } = record;
          const items = record.items.map(({ media, ...item }) => ({
            ...item,
            pages: media?.pages,
            subtitles: media?.subtitlesUrl,
          }));
          const text = await readableJson(
            { id, name, isMain, isPublic, timeZone, items },
            download,
          );
          yield { path: `content/${nameFile(name, 'json')}`, text };
        }
      },
    },
  ];
}
