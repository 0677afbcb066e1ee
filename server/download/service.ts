import type { Businesses } from '#server/identity/businesses/service.ts';
import { note } from '#server/platform/db/transaction.ts';
import { createFileNamer } from '#server/platform/runtime/file-names.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import type { Archive, ArchiveFile, Download } from '#server/platform/services/download.ts';
import { msg, type Translate } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { localDateAt } from '#shared/schedule/zone.ts';

const AT_ONCE = 4;
const RATE = { name: 'download', attempts: 6, perSeconds: 60 * 60 };

const UNDER_WAY = msg('Your business is being downloaded already. Wait for that to finish.');
const BUSY = msg('Other downloads are under way. Please try again in a few minutes.');
const TOO_OFTEN = msg('You can download your business {count} times an hour.', {
  count: RATE.attempts,
});

export interface Dependencies extends ServiceContext {
  businesses: Businesses;
}

export interface Downloads {
  /** Refuses as `begin` would, and counts nothing. */
  check: (businessId: string) => Promise<void>;
  /** The download keeps its place until `over` resolves. */
  begin: (businessId: string, t: Translate, over: Promise<void>) => Promise<Archive>;
}

export function createDownloads(dependencies: Dependencies): Downloads {
  const { businesses, database, modules, createRateLimit } = dependencies;
  const rate = createRateLimit({ ...RATE, message: TOO_OFTEN });
  const underWay = new Set<string>();

  function requirePlace(businessId: string): void {
    if (underWay.has(businessId)) throw new Refusal('too-many-requests', UNDER_WAY);
    if (underWay.size >= AT_ONCE) throw new Refusal('too-many-requests', BUSY);
  }

  async function* filesOf(download: Download, title: string): AsyncGenerator<ArchiveFile> {
    const { t } = download;
    const parts = modules.flatMap(({ downloads = [] }) => downloads);
    const paragraphs = [
      title,
      t(
        'This is a copy of your business in Vitrine. Open .csv files with a spreadsheet program, and .json files with a text editor.',
      ),
      ...parts.map(({ path, about }) => `${path}\r\n    ${t(about)}`),
      t(
        'Left out: passwords, tokens, invitations, sources’ addresses, customers’ details and notes, urgent messages, calls, alerts, the history, plays, and uploads that were not ready.',
      ),
      t('Vitrine keeps no originals: images are resized, and a document is an image of each page.'),
    ];
    // The mark tells older editors on Windows that it is UTF-8.
    yield { path: 'README.txt', text: `\uFEFF${paragraphs.join('\r\n\r\n')}\r\n` };
    for (const part of parts) yield* part.files(download);
    // Its modules would have given less and less, with no error.
    if (!(await businesses.find(download.businessId))) throw new Refusal('not-found');
  }

  return {
    async check(businessId) {
      requirePlace(businessId);
      await rate.spend(businessId);
      await rate.refund(businessId);
    },

    async begin(businessId, t, over) {
      requirePlace(businessId);
      underWay.add(businessId);
      void over.then(() => underWay.delete(businessId));
      await rate.spend(businessId);
      const business = await businesses.find(businessId);
      if (!business) throw new Refusal('not-found');
      await database.transact(async () => note('business-downloaded', {}));

      const startedAt = new Date();
      const title = `${business.businessName} ${localDateAt(startedAt.getTime(), business.timeZone)}`;
      return {
        fileName: createFileNamer()(title, 'zip'),
        files: filesOf({ businessId, t, startedAt, mediaPaths: new Map() }, title),
      };
    },
  };
}
