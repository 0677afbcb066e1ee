import { Clapperboard, Image, Megaphone, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import type { Content } from '#shared/content/content.ts';
import { FEED_FULL_LABEL } from './form/wording.ts';

interface CreateButtonsProps {
  isFull: boolean;
  onCreate: (type: Content['type']) => void;
}

export function CreateButtons({ isFull, onCreate }: CreateButtonsProps): ReactElement {
  if (isFull) return <Button disabled>{FEED_FULL_LABEL}</Button>;
  return (
    <>
      <Button variant="primary" icon={Megaphone} onClick={() => onCreate('announcement')}>
        Create Announcement
      </Button>
      <Button icon={Clapperboard} onClick={() => onCreate('video')}>
        Create Video
      </Button>
      <Button icon={Image} onClick={() => onCreate('image')}>
        Create Image
      </Button>
      <Button icon={ScrollText} onClick={() => onCreate('menu')}>
        Create Menu Board
      </Button>
    </>
  );
}
