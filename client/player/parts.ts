import { useWanted, type LazyCode } from '#client/data/lazy-code.ts';
import { listedFilesIn } from '#shared/protocol/listed-files.ts';
import { keepForOfflineStart } from './shell/offline-start.ts';

/** Keeps for an offline start the files that the page lists under these names. */
export const keepListed = (...names: string[]): Promise<void> =>
  keepForOfflineStart(listedFilesIn(document.head.innerHTML, names));

/**
 * Code that only some screens need: `<name>/part.tsx` in this folder, which the page lists under
 * that name. Once it is wanted, it is fetched until it comes, and kept for an offline start.
 */
export const usePart = <Code>(part: LazyCode<Code>, isWanted: boolean): Code | undefined =>
  useWanted(part, isWanted, keepListed);
