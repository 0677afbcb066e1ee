import { clampChroma, converter, formatHex, wcagContrast } from 'culori';
import type { Palette, Shades } from './look.ts';

const WHITE = '#ffffff';
const BLACK = '#000000';

/** WCAG AA for text of any size. */
const READABLE = 4.5;
/** Leaves room for muted text and a highlight that are not simply white. */
const WHITE_ON_FILL = 5;
/** Reds and blues look wrong under black text, so from here they are deepened to carry white. */
const NEARLY_CARRIES_WHITE = 3.3;
/** Enough for one fill to be seen on another. */
const DISTINCT = 1.5;
/** Below this, a button is lost on a pale page. A strong yellow is just above it. */
const BUTTON_ON_PAGE = 1.25;
const STEP = 0.005;

const toOklch = converter('oklch');

export const lightnessOf = (color: string): number => toOklch(color)?.l ?? 0;

/** The same hue at another lightness. OKLCH keeps a hue's look as it darkens, which HSL does not. */
function shade(color: string, lightness: number, mostChroma = Infinity): string {
  const { c = 0, h } = toOklch(color) ?? {};
  if (lightness <= 0 || lightness >= 1) return lightness <= 0 ? BLACK : WHITE;
  const wanted = { mode: 'oklch', l: lightness, c: Math.min(c, mostChroma), h } as const;
  return formatHex(clampChroma(wanted, 'oklch'));
}

const carriesWhite = (color: string): boolean => wcagContrast(color, WHITE) >= NEARLY_CARRIES_WHITE;

/** The colour, made only as much lighter or darker as it takes to be read on each of the grounds. */
function readableOn(grounds: [string, ...string[]], color: string, contrast = READABLE): string {
  const step = carriesWhite(grounds[0]) ? STEP : -STEP;
  const isReadable = (text: string): boolean =>
    grounds.every((ground) => wcagContrast(text, ground) >= contrast);
  let text = color;
  for (let at = lightnessOf(color); !isReadable(text) && at > -1 && at < 2; at += step) {
    text = shade(color, at);
  }
  return text;
}

interface Fill {
  fill: string;
  text: string;
}

/** The colour as a ground for text, and that text. */
function fillOf(color: string): Fill {
  return carriesWhite(color)
    ? { fill: readableOn([WHITE], color, WHITE_ON_FILL), text: WHITE }
    : { fill: color, text: readableOn([color], shade(color, 0.22, 0.03)) };
}

/** The colour untouched, for bands and badges, which carry little text. */
function exactFillOf(color: string): Fill {
  const dark = shade(color, 0.22, 0.03);
  const text = [WHITE, dark].find((each) => wcagContrast(each, color) >= READABLE) ?? BLACK;
  return { fill: color, text };
}

/** A second tone, further from the text, unless there is hardly anything further. */
function panelOn(background: string): string {
  const lightness = lightnessOf(background);
  if (carriesWhite(background)) {
    if (lightness < 0.3) return shade(background, Math.max(lightness + 0.06, 0.22));
    // With all its chroma, a darker tone would look louder than the colour itself.
    return shade(background, lightness - 0.07, 0.84 * (toOklch(background)?.c ?? 0));
  }
  return shade(background, lightness > 0.97 ? lightness - 0.04 : Math.min(lightness + 0.05, 0.988));
}

function boldShades(color: string, accentColor: string): Shades {
  const { fill: background, text } = fillOf(color);
  const panel = panelOn(background);
  const grounds: [string, string] = [background, panel];
  const highlight = readableOn(grounds, accentColor);
  const isDistinct = wcagContrast(accentColor, background) >= DISTINCT;
  const accent = exactFillOf(isDistinct ? accentColor : highlight);
  return {
    background,
    panel,
    text: readableOn(grounds, text),
    muted: readableOn(grounds, shade(color, carriesWhite(background) ? 0.9 : 0.36, 0.035)),
    highlight,
    button: accent.fill,
    onButton: accent.text,
    accent: accent.fill,
    onAccent: accent.text,
  };
}

function lightShades(color: string, accentColor: string): Shades {
  const background = shade(color, 0.972, carriesWhite(color) ? 0.008 : 0.022);
  const grounds: [string, string] = [background, WHITE];
  const standsOut = (each: string): boolean => wcagContrast(each, background) >= BUTTON_ON_PAGE;
  const lead = [color, accentColor].find(standsOut) ?? accentFor(color);
  const [button, accent] = [fillOf(lead), exactFillOf(accentColor)];
  return {
    background,
    panel: WHITE,
    text: shade(color, 0.22, 0.015),
    muted: readableOn(grounds, shade(color, 0.46, 0.02)),
    highlight: readableOn(grounds, lead),
    button: button.fill,
    onButton: button.text,
    accent: accent.fill,
    onAccent: accent.text,
  };
}

/** What stands in for an accent that was not chosen: a pale tint of a deep colour, or the reverse. */
export function accentFor(color: string): string {
  return carriesWhite(color) ? shade(color, 0.88, 0.09) : shade(color, 0.32, 0.09);
}

/** Readable shades from any two `#rrggbb` colours. */
export function derivePalette(color: string, accentColor = accentFor(color)): Palette {
  return { bold: boldShades(color, accentColor), light: lightShades(color, accentColor) };
}
