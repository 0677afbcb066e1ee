import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { rich } from '#client/ui/language/rich.ts';
import { WALLS_PATH } from '#shared/protocol/pages.ts';
import type { PanelPlace } from '#shared/screens/panel.ts';

export const pathOfWall = ({ id }: PanelPlace): string => `${WALLS_PATH}/${id}`;

/** Which wall a screen is in, and where. */
export function WallLink({ wall }: { wall: PanelPlace }): ReactElement {
  const { name, columns, index } = wall;
  return rich('Wall <link>{name}</link>, row {row}, column {column}', {
    name,
    row: Math.floor(index / columns) + 1,
    column: (index % columns) + 1,
    link: (text) => (
      <Link to={pathOfWall(wall)}>
        <bdi>{text}</bdi>
      </Link>
    ),
  });
}
