import type { ContentType } from '#shared/content/content.ts';
import { AnnouncementSlide } from './announcement/slide.tsx';
import { ImageSlide } from './image/slide.tsx';
import { BoardSlide } from './menu/slide.tsx';
import type { SlideType } from './slide.ts';
import { VideoPreview, VideoSlide } from './video/slide.tsx';

// The player loads these, so they are kept apart from the forms.
const SLIDES: { [Type in ContentType]: SlideType<Type> } = {
  announcement: { Slide: AnnouncementSlide },
  video: { Slide: VideoSlide, Preview: VideoPreview },
  image: { Slide: ImageSlide },
  menu: { Slide: BoardSlide },
};

export function slideFor<Type extends ContentType>(type: Type): SlideType<Type> {
  return SLIDES[type];
}
