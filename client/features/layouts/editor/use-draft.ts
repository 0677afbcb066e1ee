import { useState } from 'react';
import { api } from '#client/data/http.ts';
import { parse } from '#shared/core/parse.ts';
import type { Layout } from '#shared/layouts/layout.ts';
import { newLayoutSchema } from '#shared/layouts/schemas.ts';
import { clashes, NO_EDITS, withChange, type Draft } from './draft.ts';

export interface LayoutDraft {
  draft: Draft;
  /** Absent for a new layout, and for one that has been removed meanwhile. */
  stored?: Layout;
  isGone: boolean;
  isChanged: boolean;
  isClashing: boolean;
  change: (change: Partial<Draft>) => void;
  discard: () => void;
  /** Keeps these edits, knowing of the ones that they replace. */
  overrule: () => void;
  /** With the name to use for a layout that has never had one. */
  save: (suggestedName: string) => Promise<void>;
}

/** The live layout with this page's edits on top. `start` has an id unless it is a new one. */
export function useDraft(start: Draft & Partial<Layout>, layouts: readonly Layout[]): LayoutDraft {
  // A reply can come before the topic has it, and a removal leaves the topic with nothing.
  const [known, setKnown] = useState({ layout: start, wasListed: false });
  // Nobody else has a new layout's zones, so it is recognised even if its reply was lost.
  const [postedZoneId, setPostedZoneId] = useState<string>();
  const live = layouts.find(({ id, zones }) =>
    known.layout.id ? id === known.layout.id : zones.some((zone) => zone.id === postedZoneId),
  );
  if (live && live !== known.layout && live.revision >= (known.layout.revision ?? 0))
    setKnown({ layout: live, wasListed: true });
  const base = known.layout;
  const isGone = known.wasListed && !live;
  const { id, revision } = base;
  const stored = id && revision && !isGone ? { ...base, id, revision } : undefined;

  const [held, setEdits] = useState(NO_EDITS);
  const [sent, setSent] = useState<Partial<Draft>>({});
  // This page's own save, coming back while editing goes on, is nobody else's change.
  const isOwn = !clashes({ to: {}, from: sent }, base);
  const edits = withChange({ ...held, from: { ...held.from, ...(isOwn && sent) } }, base, {});
  if (Object.keys(edits.to).length < Object.keys(held.to).length) setEdits(edits);
  const draft = { ...base, ...edits.to };

  return {
    draft,
    stored,
    isGone,
    isChanged: Object.keys(edits.to).length > 0,
    isClashing: stored !== undefined && clashes(edits, base),
    change: (change) => setEdits(withChange(edits, base, change)),
    discard: () => setEdits(NO_EDITS),
    overrule: () => setEdits(withChange(NO_EDITS, base, edits.to)),

    async save(suggestedName) {
      const name = stored || draft.name.trim() ? draft.name : suggestedName;
      const body = parse(newLayoutSchema, { ...draft, name });
      setSent(stored ? edits.to : { ...draft, name: body.name });
      setPostedZoneId(draft.zones[0]?.id);
      const layout = await (stored
        ? api('PATCH /api/layouts/:layoutId', { layoutId: stored.id, body: { ...body, revision } })
        : api('POST /api/layouts', { body }));
      setKnown({ layout, wasListed: false });
      // What was changed while the request was under way is still to be saved.
      setEdits(({ to }) => {
        const later = withChange(NO_EDITS, draft, to).to;
        return withChange(NO_EDITS, layout, later);
      });
    },
  };
}
