import { useEffect, useRef, useState } from 'react';
import { isOpen, type OrderQueue } from '#shared/orders/order.ts';

const NOTES_HZ = [880, 1319];
const NOTE_GAP_SECONDS = 0.18;
const FADE_SECONDS = 0.9;

export interface Chime {
  /** Browsers keep a page silent until it is touched, and some do so again after sleeping. */
  isAudible: boolean;
  ring: () => void;
  /** For a press, which may be the first. */
  demonstrate: () => void;
}

function play(audio: AudioContext): void {
  NOTES_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_GAP_SECONDS;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(0.5, start)
      .exponentialRampToValueAtTime(0.001, start + FADE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + FADE_SECONDS);
  });
}

export function useChime(): Chime {
  const context = useRef<AudioContext>(undefined);
  const [isAudible, setAudible] = useState(false);

  useEffect(() => {
    // Otherwise an iPad in silent mode mutes the notes, while their context says that it is running.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'playback';
    const audio = new AudioContext();
    const mounted = new AbortController();
    const { signal } = mounted;
    context.current = audio;
    audio.addEventListener('statechange', () => setAudible(audio.state === 'running'), { signal });
    // It refuses while a call or another app has the speaker, and the page goes on saying so.
    const resume = (): void => void audio.resume().catch(() => undefined);
    for (const name of ['touchend', 'click', 'visibilitychange']) {
      document.addEventListener(name, resume, { signal, capture: true });
    }
    return () => {
      mounted.abort();
      void audio.close();
      if (audioSession) audioSession.type = 'auto';
    };
  }, []);

  return {
    isAudible,
    ring() {
      // Notes given to a silent context would all sound at the first touch.
      if (context.current?.state === 'running') play(context.current);
    },
    demonstrate() {
      if (context.current) play(context.current);
    },
  };
}

/** Whether an order has come between two snapshots, however long apart, and is still open. */
export function hasArrival(before: OrderQueue, after: OrderQueue): boolean {
  const known = new Set(before.orders.map(({ id }) => id));
  // Orders older than this were there all along, beyond the end of a full queue.
  const horizon = before.hasMore ? (before.orders[0]?.placedAt ?? '') : '';
  return after.orders.some(
    (order) => isOpen(order) && !known.has(order.id) && order.placedAt > horizon,
  );
}
