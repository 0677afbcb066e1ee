import { useState } from 'react';
import { useAction } from '#client/lib/use-action.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { ImportOptions, Preview } from '#shared/shop/price-list/preview.ts';
import { confirm, propose, proposeFile, type Proposal } from './requests.ts';

const OUTDATED =
  'The catalogue changed meanwhile, so nothing was imported. Check this new preview, then import.';

interface Import {
  proposal?: Proposal;
  busy: boolean;
  error?: string;
  chooseFile: (file: File) => void;
  changeOptions: (changes: Partial<ImportOptions>) => void;
  confirm: () => void;
}

export function useImport(onImported: (preview: Preview) => void): Import {
  const [proposal, setProposal] = useState<Proposal>();
  const { busy, error, run } = useAction();

  async function confirmOrRenew(current: Proposal): Promise<void> {
    try {
      await confirm(current);
      onImported(current.preview);
    } catch (failure) {
      if (!(failure instanceof Refusal) || failure.code !== 'preview-outdated') throw failure;
      setProposal(await propose(current.file, current.options));
      throw new Refusal(failure.code, OUTDATED);
    }
  }

  return {
    proposal,
    busy,
    error,
    chooseFile: (file) =>
      run(async () => {
        setProposal(undefined);
        setProposal(await proposeFile(file));
      }),
    changeOptions: (changes) =>
      proposal &&
      run(() => propose(proposal.file, { ...proposal.options, ...changes }).then(setProposal)),
    confirm: () => proposal && run(() => confirmOrRenew(proposal)),
  };
}
