import { BSON, type Document } from 'mongodb';
import { PART_BYTES, partName, type Entry } from './format.ts';

// Without these, a whole number stored as a double or a long would come back as an int.
const EXACT_TYPES = { promoteValues: false, bsonRegExp: true };

export interface PartCutter {
  /** Takes documents as BSON, and gives the parts that they fill. */
  cut: (collection: string, documents: AsyncIterable<Buffer>) => AsyncGenerator<Entry>;
  countOf: (collection: string) => number;
}

export function createPartCutter(): PartCutter {
  const counts = new Map<string, number>();
  const countOf = (collection: string): number => counts.get(collection) ?? 0;
  let partCount = 0;

  function seal(collection: string, documents: Buffer[]): Entry {
    partCount += 1;
    counts.set(collection, countOf(collection) + documents.length);
    return { name: partName(collection, partCount), content: Buffer.concat(documents) };
  }

  return {
    countOf,
    async *cut(collection, documents) {
      let [held, bytes] = [[] as Buffer[], 0];
      for await (const document of documents) {
        held.push(document);
        bytes += document.length;
        if (bytes < PART_BYTES) continue;
        yield seal(collection, held);
        [held, bytes] = [[], 0];
      }
      if (held.length > 0) yield seal(collection, held);
    },
  };
}

export function documentsIn(part: Buffer): Document[] {
  const documents: Document[] = [];
  for (let offset = 0; offset < part.length;) {
    offset = BSON.deserializeStream(part, offset, 1, documents, documents.length, EXACT_TYPES);
  }
  return documents;
}
