import { sourceOf } from '#client/stage/media-sources.ts';
import type { Failure } from '#client/drawing/reports.ts';
import { MAX_ERROR_LENGTH } from '#shared/screens/limits.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import type { View } from '../session.ts';
import { filesOf } from '../storage/media-library.ts';

const FAILURE_WORDS: Record<Failure, string> = {
  'media-missing': 'was skipped: its file has not been downloaded.',
  'media-unreadable': 'has a file that this screen could not read.',
  'too-slow': 'took too long to appear.',
  stalled: 'stopped in the middle of playing.',
  'no-picture': 'played with no picture.',
  'autoplay-refused': 'was not allowed to start by this browser.',
  'slide-crashed': 'could not be drawn.',
};

/** A long title gives way, so that the cause is always there. */
export function describeFailure(title: string, failure: Failure): string {
  const words = FAILURE_WORDS[failure];
  const room = MAX_ERROR_LENGTH - `“” ${words}`.length;
  const cut = `${title.slice(0, room - 1).replace(/[\ud800-\udbff]$/, '')}…`;
  return `“${title.length > room ? cut : title}” ${words}`;
}

/** The files are counted from the feed itself, so a count can never be another revision's. */
export function feedAndDownloads({
  link,
  sources,
}: Pick<View, 'link' | 'sources'>): Pick<ScreenReport, 'feed' | 'downloads'> {
  const feed = link.status === 'playing' ? link.feed : undefined;
  const urls = [...new Set(filesOf(feed?.items ?? []).map(({ url }) => url))];
  const countOf = (status: string): number =>
    urls.filter((url) => sourceOf(url, sources).status === status).length;
  const [held, streamed, total] = [countOf('stored'), countOf('streamed'), urls.length];
  return {
    feed: feed ? { id: feed.id, revision: feed.revision } : null,
    // A streaming screen counts as up to date, which it is not while other files are on their way.
    downloads: { held, total, isStreaming: streamed > 0 && held + streamed === total },
  };
}

/** Of the window as the device has it, before any rotation. */
export function resolution(): Pick<ScreenReport, 'width' | 'height'> {
  return {
    width: Math.round(innerWidth * devicePixelRatio),
    height: Math.round(innerHeight * devicePixelRatio),
  };
}
