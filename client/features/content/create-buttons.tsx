import type { ReactElement } from 'react';
import { EDITORS } from '#client/content-types/editors.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { CONTENT_TYPES, type ContentType } from '#shared/content/content.ts';
import { FEED_FULL_LABEL, typeNameOf } from './form/wording.ts';

interface CreateButtonsProps {
  isFull: boolean;
  onCreate: (type: ContentType) => void;
}

export function CreateButtons({ isFull, onCreate }: CreateButtonsProps): ReactElement {
  if (isFull) return <Button disabled>{FEED_FULL_LABEL}</Button>;
  return (
    <>
      {CONTENT_TYPES.map((type, index) => (
        <Button
          key={type}
          variant={index === 0 ? 'primary' : undefined}
          icon={EDITORS[type].icon}
          onClick={() => onCreate(type)}
        >
          {`Create ${typeNameOf(type)}`}
        </Button>
      ))}
    </>
  );
}
