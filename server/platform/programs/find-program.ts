import which from 'which';
import { StartupError } from '../startup-error.ts';
import { installFromConda } from './conda.ts';

export interface ProgramSources {
  name: string;
  setting: { name: string; value: string | undefined };
  condaPackage: string;
  /** Called when the search turns into an install, which can take minutes. */
  onInstall?: () => void;
}

/** Looks in the setting, then on PATH, then in conda-forge. Throws when none of them has it. */
export async function findProgram(sources: ProgramSources): Promise<string> {
  const { name, setting, condaPackage, onInstall } = sources;
  const found = await which(setting.value ?? name, { nothrow: true });
  if (found) return found;

  if (setting.value) {
    throw new StartupError(
      `${setting.name} names ${setting.value}, which is not a program. Point it at ${name}, or leave it unset.`,
    );
  }
  return installFromConda(name, condaPackage, onInstall);
}
