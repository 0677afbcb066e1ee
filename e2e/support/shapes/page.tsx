// A page that draws slides in many boxes at once, with no server.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import '#client/ui/styles/fonts.css';
import '#client/ui/styles/tokens.css';
import { ORDERING_CODE } from '#client/content-types/ordering-code/use-code.ts';
import { loadSlide, useSlide } from '#client/content-types/slides.ts';
import { PanelsContext, ShareContext } from '#client/drawing/area.tsx';
import { BrandCard } from '#client/drawing/brand-card.tsx';
import { LookContext } from '#client/drawing/look.ts';
import { PricesContext } from '#client/drawing/prices.ts';
import { SourcesContext } from '#client/drawing/sources.ts';
import { Shaped } from '#client/stage/shaping/shaped.tsx';
import { mediaOf } from '#shared/content/content.ts';
import { createTranslate, ENGLISH } from '#shared/core/message.ts';
import { OFFER_MENU } from './offers.ts';

const root = createRoot(document.body.appendChild(document.createElement('div')));
const FRENCH = createTranslate('fr-FR', {});
const urlOf = (url) => url.replace(/\/thumbnail$/, '');

function Sample({ content, itemId, media, elapsedMs = 0 }) {
  const { Slide } = useSlide(content.type)!;
  const urls = mediaOf(content, media).map(({ url }) => url);
  return <Slide {...{ content, itemId, media, urls }} elapsedMs={() => elapsedMs} turn={1} />;
}

function Box({ box: { name, width, height, panels }, sample }) {
  return (
    <div
      data-box={name}
      // Contained, so that fitting the words in one box lays out no other.
      style={{ position: 'relative', float: 'left', margin: 12, contain: 'strict', width, height }}
    >
      <ShareContext value={(width * height) / (1920 * 1080)}>
        <PanelsContext value={panels}>
          <Shaped>{sample.content ? <Sample {...sample} /> : <BrandCard />}</Shaped>
        </PanelsContext>
      </ShareContext>
    </div>
  );
}

async function draw({ cells, look, copies, now, menu = OFFER_MENU }) {
  if (look.orderingUrl) await ORDERING_CODE.load();
  for (const { sample } of cells) {
    if (sample.content)
      await (await loadSlide(sample.content.type)).loadParts?.([sample.content], menu);
  }
  flushSync(() =>
    root.render(
      <LookContext value={{ t: ENGLISH, secondT: FRENCH, ...look }}>
        <SourcesContext value={{ copies, timeZone: 'UTC', now: () => now }}>
          <PricesContext value={{ menu, urlOf }}>
            {cells.map((cell, index) => (
              <Box key={`${index} ${cell.sample.name}`} {...cell} />
            ))}
          </PricesContext>
        </SourcesContext>
      </LookContext>,
    ),
  );
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  // A slide that has moved aside for a code is measured again a frame later.
  for (let frame = look.orderingUrl ? 3 : 1; frame > 0; frame -= 1)
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

Object.assign(window, { draw });
