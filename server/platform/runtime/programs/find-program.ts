import which from 'which';
import { StartupError } from '../startup-error.ts';
import { installFromConda } from './conda.ts';

export interface ProgramSources {
  name: string;
  setting: { name: string; value: string | undefined };
  condaPackage: string;
  /** Whether one on PATH will do. The setting is the operator's choice, and is not judged. */
  accepts?: (path: string) => Promise<boolean>;
  /** Called when the search turns into an install, which can take minutes. */
  onInstall?: () => void;
}

/** Looks in the setting, then on PATH, then in conda-forge. Throws when none of them has it. */
export async function findProgram(sources: ProgramSources): Promise<string> {
  const { name, setting, condaPackage, accepts, onInstall } = sources;
  for (const path of (await which(setting.value ?? name, { all: true, nothrow: true })) ?? []) {
    if (setting.value || !accepts || (await accepts(path))) return path;
  }

  if (setting.value) {
    throw new StartupError(
      `${setting.name} names ${setting.value}, which is not a program. Point it at ${name}, or leave it unset.`,
    );
  }
  return installFromConda(name, condaPackage, onInstall);
}
