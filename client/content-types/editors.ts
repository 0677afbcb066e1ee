import type { ContentType } from '#shared/content/content.ts';
import { agendaEditor } from './agenda/editor.tsx';
import { announcementEditor } from './announcement/editor.tsx';
import { documentEditor } from './document/editor.tsx';
import type { Editor } from './editor.ts';
import { feedEditor } from './feed/editor.tsx';
import { imageEditor } from './image/editor.tsx';
import { menuEditor } from './menu/editor.tsx';
import { newsEditor } from './news/editor.tsx';
import { noticeEditor } from './notice/editor.tsx';
import { offerEditor } from './offer/editor.tsx';
import { slideshowEditor } from './slideshow/editor.tsx';
import { videoEditor } from './video/editor.tsx';
import { webEditor } from './web/editor.tsx';

export const EDITORS: { [Type in ContentType]: Editor<Type> } = {
  announcement: announcementEditor,
  video: videoEditor,
  notice: noticeEditor,
  image: imageEditor,
  slideshow: slideshowEditor,
  document: documentEditor,
  menu: menuEditor,
  offer: offerEditor,
  web: webEditor,
  agenda: agendaEditor,
  news: newsEditor,
  feed: feedEditor,
};
