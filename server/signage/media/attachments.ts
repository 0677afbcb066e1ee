import type { MediaReference } from '#shared/content/descriptor.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { MediaFacts } from '#shared/media/media.ts';
import { HOLD_MS } from './limits.ts';
import { heldFor, type MediaModel, type MediaRecord } from './model.ts';
import { factsOf, mediaIdAt } from './views.ts';

/** What feeds need of uploads. They attach and detach before they write the change. */
export interface Attachments {
  /** Refuses unless the address is a usable upload of this business, of the right kind. */
  attach: (businessId: string, reference: MediaReference) => Promise<MediaFacts>;
  /** Starts the file's grace period. */
  detach: (businessId: string, url: string) => Promise<void>;
  factsAt: (businessId: string, url: string) => Promise<MediaFacts | undefined>;
}

export function createAttachments(model: MediaModel): Attachments {
  const at = (
    businessId: string,
    url: string,
  ): Pick<MediaRecord, '_id' | 'businessId' | 'isHidden'> => ({
    _id: mediaIdAt(url),
    businessId,
    isHidden: false,
  });

  function hold(businessId: string, url: string, forMs: number): Promise<MediaRecord | null> {
    return model.findOneAndUpdate(at(businessId, url), heldFor(forMs)).lean<MediaRecord>();
  }

  return {
    async attach(businessId, { url, kind }) {
      const record = await hold(businessId, url, HOLD_MS);
      if (!record) throw new Refusal('media-not-found');
      if (record.kind !== kind) {
        throw new Refusal('invalid-input', `That upload is of type ${record.kind}, not ${kind}.`);
      }
      if (record.status === 'failed') throw new Refusal('invalid-input', record.message);
      return factsOf(record);
    },

    async detach(businessId, url) {
      await hold(businessId, url, 0);
    },

    async factsAt(businessId, url) {
      const record = await model.findOne(at(businessId, url)).lean<MediaRecord>();
      return record ? factsOf(record) : undefined;
    },
  };
}
