import type { Slide } from '#client/stage/sample-feed.ts';

export interface Program {
  /** Also chooses the room in which its slides are shown. */
  id: 'retail' | 'hospitality' | 'healthcare' | 'corporate';
  name: string;
  title: string;
  body: string;
  timetable: [when: string, what: string][];
  slides: Slide[];
}
