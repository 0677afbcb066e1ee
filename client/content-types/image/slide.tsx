import type { ReactElement } from 'react';
import { BesideCode } from '../ordering-code/beside-code.tsx';
import type { SlideProps } from '../slide.ts';
import { Framed } from '#client/drawing/framed.tsx';
import { Photo } from '#client/drawing/photo.tsx';
import { TitleCard } from '#client/drawing/title-card.tsx';

/** The picture, which covers its title once it has loaded. */
export function Slide(props: SlideProps<'image'>): ReactElement {
  const { content, media, urls, onFrame, onFailed } = props;
  return (
    <BesideCode {...props}>
      <Framed surround="blur">
        <TitleCard title={content.title} />
        <Photo
          url={urls[0]}
          label={content.title}
          fit={content.fit === 'fill' ? 'cover' : 'contain'}
          backdrop={media?.needsLightBackdrop ? '#fff' : undefined}
          onFrame={onFrame}
          onFailed={onFailed}
        />
      </Framed>
    </BesideCode>
  );
}
