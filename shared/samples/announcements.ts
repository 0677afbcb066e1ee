import type { FixedThemeId } from '../content/themes.ts';

export const SAMPLE_BUSINESS_NAME = 'Juniper Bakery & Deli';

interface SampleAnnouncement {
  /** Its background is `artwork/<theme>.svg`. */
  theme: FixedThemeId;
  title: string;
  body: string;
  /** The name of a sample product. */
  advertises?: string;
}

export const SAMPLE_ANNOUNCEMENTS: SampleAnnouncement[] = [
  {
    theme: 'warm',
    title: 'Sourdough, still warm',
    body: 'Out of the oven at seven and again at noon. Ask, and we’ll slice it for you.',
    advertises: 'Sourdough loaf',
  },
  {
    theme: 'professional',
    title: 'Morning coffee from $3',
    body: 'Americano, latte or mocha.\nWeekdays until eleven.',
  },
  {
    theme: 'vibrant',
    title: 'Two juices for one',
    body: 'Orange, grapefruit or lemon and lime, squeezed while you wait.',
    advertises: 'Fresh juice',
  },
  {
    theme: 'modern',
    title: 'The figs are in',
    body: 'On toast with ricotta and honey, while they last.',
  },
  {
    theme: 'classic',
    title: 'An evening of wine & cheese',
    body: 'Five pairings at the long table.\nFridays from six.',
  },
];
