import type { ReactElement } from 'react';
import { Framed } from '#client/drawing/framed.tsx';
import { PictureSequence } from '#client/drawing/picture-sequence.tsx';
import { TitleCard } from '#client/drawing/title-card.tsx';
import { pageMsOf } from '#shared/content/descriptor.ts';
import type { SlideProps } from '../slide.ts';

/** Each page in turn, whole and centred. They cover its title once the first has loaded. */
export function Slide(props: SlideProps<'document'>): ReactElement {
  const { content, media, urls, elapsedMs, onFrame, onFailed } = props;
  return (
    <Framed surround="plain">
      <TitleCard title={content.title} />
      {media?.pages && (
        <PictureSequence
          urls={urls}
          originals={media.pages}
          eachMs={pageMsOf(content)}
          elapsedMs={elapsedMs}
          label={content.title}
          onFrame={onFrame}
          onFailed={onFailed}
        />
      )}
    </Framed>
  );
}
