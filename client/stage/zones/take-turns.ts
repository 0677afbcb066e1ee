import { playsToEnd } from '#shared/content/content.ts';
import { isVideoPlaying, mayPlay, type Timeline } from '#shared/programme/video-turns.ts';
import { CUE_MS, type Playing, type Showing } from '../playback/playback.ts';

/** What the zone at `place` shows, once the other zones' videos have had their due. */
export function takeTurns(
  timelines: readonly Timeline[],
  place: number,
  playing: Playing,
): Playing {
  function judge(showing?: Showing): Showing | undefined {
    if (!showing || !playsToEnd(showing.item.content)) return showing;
    return { ...showing, isStill: !mayPlay(timelines, place, showing) };
  }

  const cued = judge(playing.cued);
  // A video that loads ahead holds a decoder too.
  const mustWait =
    cued?.isStill === false &&
    isVideoPlaying(
      timelines,
      { startedAt: cued.startedAt - CUE_MS, endsAt: cued.startedAt },
      place,
    );
  return { ...playing, current: judge(playing.current), cued: mustWait ? undefined : cued };
}
