import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Canvas } from '#client/drawing/canvas.tsx';
import { CalledNumbers } from '#client/stage/numbers/called-numbers.tsx';
import type { Clock } from '#client/stage/playback/clock.ts';
import { useChime } from '#client/ui/status/use-chime.ts';
import { KEPT_CALLS } from '#shared/calls/limits.ts';
import type { PairedView } from '../paired/paired-session.ts';
import styles from './announcer.module.css';
import { useShowing } from './use-showing.ts';

/** A browser that allows sound still takes a moment to start it. */
const AUDIO_START_MS = 1500;
const MARGIN = 90;

const openedAt = (clock: Clock): number => clock.now() - performance.now();

/** Chimes for each call, and shows it over the content unless a zone does. */
export function Announcer(view: PairedView): ReactNode {
  const { setup, calls, mode, feedView, reportChime } = view;
  const { current: call, called, callMode } = useShowing(view);
  const wantsChime = callMode === 'chime';
  const { isAudible, ring } = useChime(wantsChime);
  const [isSettled, setSettled] = useState(false);
  const rung = useRef<string[]>([]);
  const isInView = mode.kind === 'feed';

  useEffect(() => {
    const timer = setTimeout(() => setSettled(wantsChime), wantsChime ? AUDIO_START_MS : 0);
    return () => clearTimeout(timer);
  }, [wantsChime]);
  const silence = wantsChime && isSettled ? 'refused' : 'untried';
  const chime = isAudible ? 'allowed' : silence;
  useEffect(() => reportChime(chime), [chime, reportChime]);

  const announce = useEffectEvent((id: string) => {
    // A shop's very first call is what starts the sound, so that one may wait for it.
    if (rung.current.includes(id) || (wantsChime && chime === 'untried')) return;
    rung.current = [id, ...rung.current].slice(0, KEPT_CALLS);
    if (isInView && wantsChime && !calls?.quietPanelIds.includes(setup?.id ?? '')) ring();
  });
  // The page before this one chimed for a call that began earlier.
  const callId = call && Date.parse(call.showsAt) >= openedAt(feedView.clock) ? call.id : undefined;
  useEffect(() => {
    if (callId) announce(callId);
  }, [callId, chime]);

  const hasZone = feedView.layout?.zones.some(({ shows }) => shows === 'calls');
  if (!call || !isInView || hasZone) return null;
  return (
    <Canvas>
      {({ width, height }) => {
        const inset = width < height ? height / 6 : MARGIN;
        const card = { width: width - 2 * MARGIN, height: height - 2 * inset };
        return (
          <div className={styles.veil}>
            <div className={styles.card} style={card}>
              <CalledNumbers call={call} earlier={called.slice(1)} {...card} />
            </div>
          </div>
        );
      }}
    </Canvas>
  );
}
