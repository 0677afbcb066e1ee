import { useRef, useState } from 'react';
import { explain } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import type { Preview } from '#shared/catalogue/price-list/preview.ts';
import type { Currency } from '#shared/core/money.ts';
import { Refusal, refusalMessage } from '#shared/core/refusal.ts';
import { confirm, copyOf, propose, type Choices, type Proposal } from './requests.ts';

const OUTDATED =
  'The catalogue changed meanwhile, so nothing was imported. Check this new preview, then import.';
const IN_DOUBT =
  'No answer came, so the list may or may not be imported. Confirm again: it will count only once.';
const OUTDATED_IN_DOUBT =
  'The catalogue has changed, perhaps by your earlier try. This new preview shows what is left to do.';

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
  const latest = useRef<Choices>(null);
  const isInDoubt = useRef(false);

  /** Someone may answer several questions before the first reply, and only the last counts. */
  async function preview(file: File | Promise<File>, choices: Choices): Promise<void> {
    latest.current = choices;
    setPending(choices);
    setError(undefined);
    try {
      const fresh = await propose(await file, choices);
      if (latest.current === choices) setProposal(fresh);
    } catch (failure) {
      if (latest.current === choices) setError(explain(failure, refusalMessage('internal')));
    }
    if (latest.current === choices) setPending(undefined);
  }

  async function confirmOrRenew(current: Proposal): Promise<void> {
    setError(undefined);
    try {
      await confirm(current);
      onImported(current.preview);
    } catch (failure) {
      const code = failure instanceof Refusal ? failure.code : 'internal';
      if (code === 'preview-outdated') {
        await preview(current.file, current.choices);
        setError((failed) => failed ?? (isInDoubt.current ? OUTDATED_IN_DOUBT : OUTDATED));
      } else if (code === 'network-request-failed' || code === 'unavailable') {
        isInDoubt.current = true;
        setError(IN_DOUBT);
      } else setError(explain(failure, refusalMessage('internal')));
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
      void preview(copyOf(file), { missing: 'keep', suggestedCurrency, locale, answers: {} });
    },
    choose(changes) {
      if (!proposal || importing.busy) return;
      void preview(proposal.file, { ...(pending ?? proposal.choices), ...changes });
    },
    confirm: () => proposal && !pending && importing.run(() => confirmOrRenew(proposal)),
  };
}
