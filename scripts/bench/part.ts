import type { Lifetime } from '#server/platform/runtime/lifetime.ts';

export interface Setting {
  /** Empty, and removed afterwards. */
  folder: string;
  rounds: number;
  /** For the parts that connect a large fleet. */
  displays: number;
  /** In a part with named cases, only those whose name holds this are measured. */
  only?: string;
}

/** One part of the benchmark. It prints its figures, and returns the limits that they miss. */
export type Part = (setting: Setting, lifetime: Lifetime) => Promise<string[]>;
