import type { ThemeId } from '#shared/content/themes.ts';
import type { MediaPurpose } from '#shared/media/rules.ts';

/** Converts between a field of content and the value that its control holds, valid or not. */
export interface FormField<Saved = unknown, Value = unknown> {
  /** As in "Someone else changed the message." */
  label: string;
  blank: Value;
  load(saved: Saved): Value;
  save(value: Value): Saved;
  /** What the live preview shows, if not what would be saved. */
  preview?(value: Value): Saved;
  /** Only for a file, which is uploaded before the item is saved. */
  purpose?: MediaPurpose;
}

/** A file on the device, an upload on the server, or both once the one has become the other. */
export interface MediaChoice {
  file?: File;
  url?: string;
}

interface FileField<Saved> extends Omit<FormField<Saved, MediaChoice | undefined>, 'preview'> {
  purpose: MediaPurpose;
}

/** A field whose control holds just what is saved. */
export function plainField<Value>(label: string, blank: Value): FormField<Value, Value> {
  return { label, blank, load: (saved) => saved, save: (value) => value };
}

/** The preview shows `sample` until something is typed. */
export function textField(label: string, sample: string): FormField<string, string> {
  return { ...plainField(label, ''), preview: (text) => text.trim() || sample };
}

export function optionalFileField(
  label: string,
  purpose: MediaPurpose,
): FileField<string | undefined> {
  return {
    label,
    purpose,
    blank: undefined,
    load: (url) => (url ? { url } : undefined),
    save: (choice) => choice?.url,
  };
}

export function fileField(label: string, purpose: MediaPurpose): FileField<string> {
  return { ...optionalFileField(label, purpose), save: (choice) => choice?.url ?? '' };
}

export const titleField = textField('title', 'Your title');

export const themeField = plainField<ThemeId>('theme', 'professional');

export const durationField: FormField<number | undefined, string> = {
  label: 'time on screen',
  blank: '',
  load: (seconds) => String(seconds ?? ''),
  save: (text) => (text.trim() ? Number(text) : undefined),
  // A still has no use for a duration, which may be half typed.
  preview: () => undefined,
};

export const productField: FormField<string | undefined, string> = {
  label: 'linked product',
  blank: '',
  load: (id) => id ?? '',
  save: (id) => id || undefined,
};
