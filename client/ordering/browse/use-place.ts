import { useState } from 'react';
import type { Section } from '../shop.ts';

export interface Place {
  /** Absent only when there are none. It is kept during the review, to come back to. */
  section?: Section;
  isReviewing: boolean;
  /** The customer has not gone anywhere yet. */
  isAtStart: boolean;
  goTo: (group?: string) => void;
  review: () => void;
}

/** Follows a section by its group, so that the page stays put when other groups come and go. */
export function usePlace(sections: readonly Section[]): Place {
  const [group, setGroup] = useState(sections[0]?.group);
  const [isReviewing, setReviewing] = useState(false);
  const section = sections.find((each) => each.group === group) ?? sections[0];
  if (section?.group !== group) setGroup(section?.group);
  return {
    section,
    isReviewing,
    isAtStart: !isReviewing && section === sections[0],
    goTo(next) {
      setGroup(next);
      setReviewing(false);
    },
    review: () => setReviewing(true),
  };
}
