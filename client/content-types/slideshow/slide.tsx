import type { ReactElement } from 'react';
import { Framed } from '#client/drawing/framed.tsx';
import { PictureSequence } from '#client/drawing/picture-sequence.tsx';
import { TitleCard } from '#client/drawing/title-card.tsx';
import { pageMsOf } from '#shared/content/descriptor.ts';
import type { SlideProps } from '../slide.ts';

/** The pictures in turn, which cover the title once one has loaded. */
export function Slide(props: SlideProps<'slideshow'>): ReactElement {
  const { content, media, urls, elapsedMs, onFrame, onFailed } = props;
  const backdropAt = (index: number): string | undefined =>
    media?.lightBackdropUrls?.includes(content.images[index] ?? '') ? '#fff' : undefined;
  return (
    <Framed surround="blur">
      <TitleCard title={content.title} />
      {urls.length > 0 && (
        <PictureSequence
          urls={urls}
          originals={content.images}
          eachMs={pageMsOf(content)}
          elapsedMs={elapsedMs}
          label={content.title}
          fit={content.fit === 'fill' ? 'cover' : 'contain'}
          backdropAt={backdropAt}
          onFrame={onFrame}
          onFailed={onFailed}
        />
      )}
    </Framed>
  );
}
