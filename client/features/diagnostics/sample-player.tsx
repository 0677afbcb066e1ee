import { useState, type ReactElement } from 'react';
import { createDeviceClock } from '#client/stage/playback/device-clock.ts';
import { Player } from '#client/stage/player.tsx';
import { SAMPLE_SLIDES, sampleProgramme } from '#client/stage/sample-feed.ts';

const PROGRAMME = sampleProgramme(SAMPLE_SLIDES.slice(0, 3));

export function SamplePlayer(): ReactElement {
  const [clock] = useState(createDeviceClock);
  return <Player programme={PROGRAMME} clock={clock} windowKeys />;
}
