import { useState } from 'react';
import { api } from '#client/data/http.ts';
import type { Brand, BrandState, StoredBrand } from '#shared/brand/brand.ts';
import { NEUTRAL_PALETTE } from '#shared/brand/look.ts';
import { DEFAULT_TYPEFACE } from '#shared/brand/typefaces.ts';

const BLANK: StoredBrand = { color: NEUTRAL_PALETTE.bold.background, typeface: DEFAULT_TYPEFACE };
const FIELDS = ['logo', 'color', 'accentColor', 'typeface'] as const;

/** A field that is present and `undefined` has been cleared. */
type Edits = Partial<StoredBrand>;

export interface BrandDraft {
  /** What is saved, with this page's edits on top. */
  draft: StoredBrand;
  isSet: boolean;
  isChanged: boolean;
  /** The saved brand has changed since these edits were begun. */
  isOvertaken: boolean;
  change: (edits: Edits) => void;
  /** Takes effect only while no colour has been chosen. */
  suggest: (colors?: Edits) => void;
  discard: () => void;
  save: () => Promise<void>;
  remove: () => Promise<void>;
}

const storedIn = ({ brand, logoColors }: BrandState): StoredBrand | null =>
  brand && { ...brand, logoColors };

const summaryOf = (brand: Brand | null): string => FIELDS.map((name) => brand?.[name]).join();

/** Holds only the fields that were edited, so that the others follow what is saved elsewhere. */
export function useBrandDraft(live: BrandState): BrandDraft {
  const [edits, setEdits] = useState<Edits>({});
  // A reply may come before the topic does, or while the socket is down.
  const [reply, setReply] = useState<{ over: BrandState; brand: StoredBrand | null }>();
  const saved = reply?.over === live ? reply.brand : storedIn(live);
  const [begunFrom, setBegunFrom] = useState(summaryOf(saved));

  const base = saved ?? BLANK;
  const draft = { ...base, ...edits };
  const isChanged = summaryOf(draft) !== summaryOf(base);
  // Edits that have been saved are over, even if the reply was lost.
  if (!isChanged && Object.keys(edits).length > 0) setEdits({});
  if (!isChanged && begunFrom !== summaryOf(saved)) setBegunFrom(summaryOf(saved));

  async function send(brand: StoredBrand | null): Promise<void> {
    const { logoColors: _measured, ...choice } = brand ?? BLANK;
    await api('PATCH /api/business', { body: { brand: brand && choice } });
    setReply({ over: live, brand });
    setBegunFrom(summaryOf(brand));
  }

  return {
    draft,
    isSet: saved !== null,
    isChanged,
    isOvertaken: isChanged && begunFrom !== summaryOf(saved),
    change: (more) => setEdits((earlier) => ({ ...earlier, ...more })),
    suggest: (colors) =>
      setEdits((earlier) => (saved || 'color' in earlier ? earlier : { ...colors, ...earlier })),
    discard: () => setEdits({}),

    // Read afresh, since a tab that has lost its socket would put back what it last saw.
    save: async () => send({ ...(storedIn(await api('GET /api/brand')) ?? BLANK), ...edits }),

    async remove() {
      await send(null);
      setEdits({});
    },
  };
}
