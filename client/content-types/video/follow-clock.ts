const CHECK_MS = 100;
// In seconds, as a video counts.
const CLOSE_ENOUGH = 0.012;
const FAR_OUT = 0.5;
const LONGEST_SEEK = 5;
/** The change of speed for each second of drift, and the most that it may be. */
const GAIN = 2.5;
const LARGEST_NUDGE = 0.25;
/** The ear notices any change of speed, so a video that is heard only seeks, and seldom. */
const HEARD_FAR_OUT = 0.15;
const HEARD_REST_MS = 10_000;
/** On a wall the eye notices more, at the seam. There it is nudged gently, once a frame out. */
const PANEL_OUT = 0.03;
const PANEL_NUDGE = 0.03;

type Video = Pick<
  HTMLVideoElement,
  | 'currentTime'
  | 'muted'
  | 'playbackRate'
  | 'paused'
  | 'seeking'
  | 'readyState'
  | 'HAVE_FUTURE_DATA'
>;

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** Holds a video at the position where it is due. Returns a way to stop. */
export function followClock(video: Video, dueMs: () => number, isOnWall = false): () => void {
  const due = (): number => Math.max(dueMs() / 1000, 0);
  // A slow device that sought the present would land in the past, and seek for ever.
  let seekLead = 0;
  let hasSought = Math.abs(due() - video.currentTime) > FAR_OUT;
  if (hasSought) video.currentTime = due();
  let restMs = 0;

  const timer = setInterval(() => {
    if (video.paused || video.seeking || video.readyState < video.HAVE_FUTURE_DATA) return;
    const behind = due() - video.currentTime;
    if (hasSought) seekLead = clamp(seekLead + behind, 0, LONGEST_SEEK);
    restMs -= CHECK_MS;
    hasSought = video.muted
      ? Math.abs(behind) > FAR_OUT
      : Math.abs(behind) > HEARD_FAR_OUT && restMs <= 0;
    if (hasSought) {
      video.currentTime = due() + seekLead;
      restMs = HEARD_REST_MS;
    }

    const allowed = video.muted || video.playbackRate !== 1 ? CLOSE_ENOUGH : PANEL_OUT;
    const isNudged = (video.muted || isOnWall) && !hasSought && Math.abs(behind) > allowed;
    const most = video.muted ? LARGEST_NUDGE : PANEL_NUDGE;
    video.playbackRate = 1 + (isNudged ? clamp(behind * GAIN, -most, most) : 0);
  }, CHECK_MS);
  return () => clearInterval(timer);
}
