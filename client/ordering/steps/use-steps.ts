import { useState } from 'react';
import { REVIEW_STEP, type Step } from './steps.ts';

interface Walk {
  steps: Step[];
  step: Step;
  position: number;
  goTo: (position: number) => void;
}

/** Follows a step by its group, so that the page stays put when other groups come and go. */
export function useSteps(shopSteps: readonly Step[]): Walk {
  const steps = [...shopSteps, REVIEW_STEP];
  const [first = REVIEW_STEP] = steps;
  const [group, setGroup] = useState(first.group);
  const step = steps.find((each) => each.group === group) ?? first;
  return {
    steps,
    step,
    position: steps.indexOf(step),
    goTo: (position) => setGroup(steps[position]?.group),
  };
}
