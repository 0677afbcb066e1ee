// What the marketing pages say. An operator who runs the service makes it their own here.
import { CalendarClock, Clapperboard, Headset, Tv, WifiOff, Zap } from 'lucide-react';
import { sampleArtwork, type Slide } from '#client/stage/sample-feed.ts';
import plants from './artwork/plants.svg';
import skyline from './artwork/skyline.svg';

export interface Program {
  /** Also chooses the room in which its slides are shown. */
  id: 'retail' | 'hospitality' | 'healthcare' | 'corporate';
  name: string;
  title: string;
  body: string;
  timetable: [when: string, what: string][];
  slides: Slide[];
}

export const HERO = {
  eyebrow: 'Managed signage and kiosks',
  title: 'Change it on your phone.',
  titleEnd: 'See it in your window.',
  lead: 'Today’s special, this week’s offer, the doctor who is running late. Type it once, and every screen you have shows it before the phone is back in your pocket.',
  start: 'Get started',
  demos: 'View demos',
  invitation: 'This is the real player. Type a headline on the phone.',
};

export const CLAIMS = [
  { figure: '6 weeks', label: 'to launch' },
  { figure: '18–32%', label: 'revenue lift' },
  { figure: '2.4x', label: 'engagement' },
];

export const PROGRAMS_HEADING = {
  eyebrow: 'Programs',
  title: 'Every room has its own timetable',
  lead: 'Set the hours once. The screen knows what day it is, so nobody has to remember to take the poster down.',
};

export const PROGRAMS: Program[] = [
  {
    id: 'retail',
    name: 'Retail',
    title: 'A window that sells what came in this morning',
    body: 'Photograph the delivery, write one line, and it is facing the street. When the last tray goes, pause it from behind the counter.',
    timetable: [
      ['Daily from 07:00', 'What is fresh today'],
      ['16:00 to closing', 'End-of-day prices'],
      ['Until Sunday night', 'The weekend offer, which removes itself'],
    ],
    slides: [
      {
        theme: 'vibrant',
        title: 'Citrus week',
        body: 'Any six for $4, until Sunday.',
        backgroundImage: sampleArtwork('vibrant'),
      },
      {
        theme: 'modern',
        title: 'First figs of the year',
        body: 'Twelve trays, picked yesterday.',
        backgroundImage: sampleArtwork('modern'),
      },
    ],
  },
  {
    id: 'hospitality',
    name: 'Hospitality',
    title: 'Breakfast at seven, the wine list at five',
    body: 'The board over the bar follows your service, past midnight if you do. Staff look after the guests, and the menu changes without them.',
    timetable: [
      ['Weekdays to 11:00', 'Breakfast and coffee'],
      ['11:00 to 15:00', 'The set lunch'],
      ['Fridays to 01:00', 'Wine, cheese and the late kitchen'],
    ],
    slides: [
      {
        theme: 'professional',
        title: 'Breakfast is served',
        body: 'In the garden room until eleven.',
        backgroundImage: sampleArtwork('professional'),
      },
      {
        theme: 'classic',
        title: 'The cellar opens at five',
        body: 'Twelve wines by the glass.',
        backgroundImage: sampleArtwork('classic'),
      },
    ],
  },
  {
    id: 'healthcare',
    name: 'Healthcare',
    title: 'Answer the waiting room before it asks',
    body: 'Large, calm type that reads from the back row, and videos that play without sound. Reception can post a delay between two phone calls.',
    timetable: [
      ['Right now', 'Clinic B is running 15 minutes late'],
      ['Tuesday, Thursday', 'Walk-in vaccinations'],
      ['From 20 December', 'Holiday hours and who to call'],
    ],
    slides: [
      {
        theme: 'professional',
        title: 'Flu vaccines, no booking',
        body: 'Tuesdays and Thursdays until noon. Ask at reception.',
        backgroundImage: plants,
      },
    ],
  },
  {
    id: 'corporate',
    name: 'Corporate sites',
    title: 'The notice that nobody has to open',
    body: 'Greet visitors in the lobby and reach the people who never sit at a desk. One feed plays on every floor, upright or wide.',
    timetable: [
      ['Monday at 08:30', 'A welcome for the new starters'],
      ['Daily from 11:30', 'What the canteen is cooking'],
      ['Until Thursday', 'The all-hands, and where to find it'],
    ],
    slides: [
      {
        theme: 'modern',
        title: 'All-hands on the roof',
        body: 'Thursday at five. Take the lift to level 12.',
        backgroundImage: skyline,
      },
      {
        theme: 'professional',
        title: 'Welcome, new starters',
        body: 'Your passes are at the front desk.',
        backgroundImage: skyline,
      },
    ],
  },
];

export const SERVICE = {
  eyebrow: 'The service',
  title: 'Made to be left alone',
  lead: 'You have a business to run. A screen should need you only when you have something new to say.',
  highlights: [
    {
      icon: Zap,
      title: 'Live as you save',
      body: 'Every display gets each edit at once. There is no publish step and nothing to refresh.',
    },
    {
      icon: Tv,
      title: 'The screen you already own',
      body: 'Open one address in a TV’s browser, or on a small computer behind it. Slides fit either way up.',
    },
    {
      icon: CalendarClock,
      title: 'Schedules in your time zone',
      body: 'Now, on a date, or on chosen days and hours. The clocks can change; breakfast still ends at eleven.',
    },
    {
      icon: WifiOff,
      title: 'Plays through an outage',
      body: 'When the internet drops, the display carries on with what it has and catches up by itself.',
    },
    {
      icon: Clapperboard,
      title: 'Straight from the camera roll',
      body: 'Bring a photo or a video as your phone took it. Five themes keep the words readable on top.',
    },
    {
      icon: Headset,
      title: 'People to call',
      body: 'Our phone number and email are on your dashboard, for a new site or a screen that puzzles you.',
    },
  ],
};

export const DEMOS = {
  eyebrow: 'Demos',
  title: 'Try it before you talk to us',
  lead: 'Each one runs in this browser, with no account.',
  links: [
    {
      to: '/test-feed-display',
      title: 'A shop display',
      body: 'Three announcements, edge to edge. Open it on your own TV.',
    },
    {
      to: '/selfservekiosks/demo',
      title: 'A butcher’s kiosk',
      body: 'Order dinner in five steps, as a customer would.',
    },
    {
      to: '/selfservekiosks/dashboard',
      title: 'Kiosk analytics',
      body: 'A day, a week and a month at the counter, in sample data.',
    },
  ],
};

export const CONTACT = {
  title: 'Tell us about your space',
  lead: 'How many screens, where they hang and what they should say.',
  subject: 'Screens for my business',
};

export const KIOSKS = {
  eyebrow: 'Self-serve kiosks',
  title: 'A second counter,',
  titleEnd: 'without a second queue.',
  lead: 'Customers choose at their own pace while your staff cut, wrap and serve. Our demo is a butcher’s shop: walk up and order dinner.',
  demo: 'Try the kiosk demo',
  dashboard: 'View the dashboard',
  journey: {
    eyebrow: 'The order',
    title: 'It asks “anything with that?” every time',
    lead: 'One question to a screen, with pictures and buttons big enough for a hand that is holding the shopping.',
    steps: [
      { title: 'Meats', body: 'What they came for, with the price in plain sight.' },
      { title: 'Sides and pantry', body: 'The rest of the meal, while it is on their mind.' },
      { title: 'Sweets', body: 'The shelf that a queue hurries people past.' },
      { title: 'Drinks', body: 'One tap to add, one tap to move on.' },
      { title: 'Review', body: 'They check, confirm, and it clears for the next person.' },
    ],
  },
  console: {
    eyebrow: 'The dashboard',
    title: 'See what the counter can’t tell you',
    lead: 'Orders and average ticket, kiosk against counter, and which bundles people take, for today, this week or this month. Shown here with sample data.',
    action: 'Explore the figures',
  },
};

export const FOOTER = { tagline: 'Managed signage, kiosks and analytics.' };
