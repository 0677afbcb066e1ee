import { useState } from 'react';
import { useLook } from '#client/drawing/look.ts';

export interface Step {
  /** The products of this group are offered. The review step has none. */
  group?: string;
  /** Short, for the list of steps. */
  label: string;
  title: string;
}

interface StepState {
  steps: Step[];
  step: Step;
  position: number;
  goTo: (position: number) => void;
}

/** Follows a step by its group, so that the page stays put when other groups come and go. */
export function useSteps(shopSteps: readonly Step[]): StepState {
  const { t } = useLook();
  const review: Step = { label: t('cart|Review'), title: t('Review and checkout') };
  const steps = [...shopSteps, review];
  const [first = review] = steps;
  const [group, setGroup] = useState(first.group);
  const step = steps.find((each) => each.group === group) ?? first;
  return {
    steps,
    step,
    position: steps.indexOf(step),
    goTo: (position) => setGroup(steps[position]?.group),
  };
}
