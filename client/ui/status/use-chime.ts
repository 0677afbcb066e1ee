import { useEffect, useRef, useState } from 'react';

const NOTES_HZ = [880, 1319];
const NOTE_GAP_SECONDS = 0.18;
const FADE_SECONDS = 0.9;
/** Each may be what a browser was waiting for. A television's remote control sends keys. */
const WAKING_EVENTS = ['touchend', 'click', 'keydown', 'visibilitychange'];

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

/** For the counter and for screens. It takes the speaker only while it is wanted. */
export function useChime(isWanted = true): Chime {
  const context = useRef<AudioContext>(undefined);
  const [isAudible, setAudible] = useState(false);

  useEffect(() => {
    if (!isWanted || typeof AudioContext === 'undefined') return undefined;
    // Otherwise an iPad in silent mode mutes the notes, while their context says that it is running.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'playback';
    const audio = new AudioContext();
    context.current = audio;
    const look = (): void => setAudible(audio.state === 'running');
    audio.addEventListener('statechange', look);
    // It refuses while a call or another app has the speaker, and the page goes on saying so.
    const resume = (): void => void audio.resume().catch(() => undefined);
    for (const name of WAKING_EVENTS) document.addEventListener(name, resume, true);
    return () => {
      for (const name of WAKING_EVENTS) document.removeEventListener(name, resume, true);
      audio.removeEventListener('statechange', look);
      setAudible(false);
      void audio.close();
      if (audioSession) audioSession.type = 'auto';
    };
  }, [isWanted]);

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
