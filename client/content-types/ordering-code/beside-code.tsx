import { useState, type ReactNode } from 'react';
import { Area } from '#client/drawing/area.tsx';
import { hasOrderingCode } from '#shared/content/content.ts';
import { WHOLE } from '#shared/core/rectangle.ts';
import { useOrderingCode, type CodedItem } from './use-code.ts';

/** For a picture or a video, which may have a price anywhere. It moves aside, and stays mounted. */
export function BesideCode(props: CodedItem & { children: ReactNode }): ReactNode {
  const { content, children } = props;
  const code = useOrderingCode(props);
  const [room, setRoom] = useState(WHOLE);
  if (!hasOrderingCode(content)) return children;
  const theme = 'theme' in content ? content.theme : 'brand';
  return (
    <>
      {code && <code.Rail link={code.link} theme={theme} onRoom={setRoom} />}
      <Area {...room}>{children}</Area>
    </>
  );
}
