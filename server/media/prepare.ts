import { stat } from 'node:fs/promises';
import type { MediaKind } from '#shared/media/media.ts';
import { MEDIA_RULES, type MediaPurpose } from '#shared/media/rules.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { readImageHeader, rewriteImage } from './image.ts';
import { checkVideo } from './video.ts';

export interface PreparedFile {
  path: string;
  kind: MediaKind;
  contentType: string;
}

/** Decides from its content what a file is, and gives the file to store, written beside it. */
export async function prepareFile(path: string, purpose?: MediaPurpose): Promise<PreparedFile> {
  const { size } = await stat(path);
  if (size === 0) throw new Refusal('unsupported-media', 'This file is empty.');

  const header = await readImageHeader(path);
  const rule = MEDIA_RULES[purpose ?? (header ? 'background' : 'video')];
  if (size > rule.maxBytes) throw new Refusal('too-large', rule.tooLarge);

  if (rule.kind === 'image' && header) {
    const rewritten = `${path}.image`;
    const contentType = await rewriteImage(path, rewritten, header);
    return { path: rewritten, kind: 'image', contentType };
  }

  const contentType = rule.kind === 'video' && (await checkVideo(path));
  if (!contentType) throw new Refusal('unsupported-media', purpose && rule.wrongType);
  return { path, kind: 'video', contentType };
}
