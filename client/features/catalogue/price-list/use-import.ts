import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { explain, isUnanswered } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { queryClient } from '#client/data/use-api.ts';
import { useRequireSaved } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Preview } from '#shared/catalogue/price-list/preview.ts';
import { msg } from '#shared/core/message.ts';
import type { Currency } from '#shared/core/money.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { confirm, copyOf, propose, type Choices, type Proposal } from './requests.ts';

const OUTDATED = msg(
  'The catalogue changed meanwhile, so nothing was imported. Check this new preview, then import.',
);
const IN_DOUBT = msg(
  'No answer came, so the list may or may not be imported. Confirm again: it will count only once.',
);
const OUTDATED_IN_DOUBT = msg(
  'The catalogue has changed, perhaps by your earlier try. This new preview shows what is left to do.',
);

interface Import {
  /** Its choices are shown at once, so its preview may be a moment behind them. */
  proposal?: Proposal;
  isPreviewing: boolean;
  isImporting: boolean;
  error?: string;
  chooseFile: (file: File) => void;
  choose: (changes: Partial<Choices>) => void;
  confirm: () => void;
}

export function useImport(suggested: Currency, onImported: (preview: Preview) => void): Import {
  const [proposal, setProposal] = useState<Proposal>();
  const [pending, setPending] = useState<Choices>();
  const [error, setError] = useState<string>();
  const importing = useAction();
  const previewing = useMutation(
    { mutationFn: (ask: () => Promise<Proposal>) => ask() },
    queryClient,
  );
  const requireSaved = useRequireSaved();
  const isInDoubt = useRef(false);

  /** Someone may answer several questions before the first reply, and only the last calls back. */
  function preview(file: File | Promise<File>, choices: Choices, notice?: string): void {
    setPending(choices);
    setError(undefined);
    previewing.mutate(async () => propose(await file, choices), {
      onSettled(fresh, failure) {
        if (fresh) setProposal(fresh);
        setError(failure ? explain(failure) : notice);
        setPending(undefined);
      },
    });
  }

  async function confirmOrRenew(current: Proposal): Promise<void> {
    setError(undefined);
    try {
      requireSaved();
      await confirm(current);
      onImported(current.preview);
    } catch (failure) {
      if (failure instanceof Refusal && failure.code === 'preview-outdated') {
        preview(current.file, current.choices, t(isInDoubt.current ? OUTDATED_IN_DOUBT : OUTDATED));
      } else if (isUnanswered(failure)) {
        isInDoubt.current = true;
        setError(t(IN_DOUBT));
      } else setError(explain(failure));
    }
  }

  return {
    proposal: proposal && { ...proposal, choices: pending ?? proposal.choices },
    isPreviewing: pending !== undefined,
    isImporting: importing.busy,
    error,
    chooseFile(file) {
      const { code: suggestedCurrency, locale } = suggested;
      setProposal(undefined);
      preview(copyOf(file), {
        missing: 'keep',
        unclearColumns: 'show',
        suggestedCurrency,
        locale,
        answers: {},
        columns: {},
      });
    },
    choose(changes) {
      if (!proposal || importing.busy) return;
      preview(proposal.file, { ...(pending ?? proposal.choices), ...changes });
    },
    confirm: () => proposal && !pending && importing.run(() => confirmOrRenew(proposal)),
  };
}
