import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { requireShopWithin, type BusinessReach } from '#shared/identity/permissions.ts';
import { MAX_PANELS } from '#shared/walls/limits.ts';
import type { NewWall } from '#shared/walls/wall.ts';

const invalid = (reason: Message): Refusal => new Refusal('invalid-input', reason);

/** Refuses lists that do not fit the grid. */
export function requireFullGrid(
  grid: Pick<NewWall, 'columns' | 'rows' | 'screenIds' | 'rotations'>,
): void {
  const { columns, rows, screenIds, rotations = screenIds } = grid;
  const count = columns * rows;
  if (count > MAX_PANELS)
    throw invalid(msg('A wall can have at most {most, number} screens.', { most: MAX_PANELS }));
  if (screenIds.length !== count) {
    throw invalid(
      msg(
        'A wall of {columns} × {rows} needs {count, plural, one {# screen} other {# screens}}, not {given, number}.',
        { columns, rows, count, given: screenIds.length },
      ),
    );
  }
  if (rotations.length !== count) throw invalid(msg('Give one rotation for each place.'));
}

/** In the order asked for. Refuses any but different displays of one shop, within reach. */
export async function requireDisplays(
  screens: Screens,
  by: BusinessReach,
  screenIds: (string | null)[],
): Promise<[ScreenRecord, ...ScreenRecord[]]> {
  const ids = screenIds.filter((id) => id !== null);
  const found = await screens.list(by.businessId, { _id: { $in: ids } });
  const [first, ...others] = ids.map((id, index) => {
    const record = found.find(({ _id }) => _id === id);
    if (!record) throw new Refusal('screen-not-found');
    requireShopWithin(by, record.shopId);
    const screen = record.name;
    if (ids.indexOf(id) !== index)
      throw invalid(
        msg('“{screen}” is listed twice. A screen can have only one place.', { screen }),
      );
    if (record.role !== 'display') {
      throw invalid(
        msg('“{screen}” is a kiosk or a pickup screen. Only displays can be on a wall.', {
          screen,
        }),
      );
    }
    return record;
  });
  if (!first) throw invalid(msg('A wall needs at least one screen.'));

  const stray = others.find(({ shopId }) => shopId !== first.shopId);
  if (stray) {
    throw invalid(
      msg(
        '“{one}” and “{other}” are in different shops. A wall’s screens must be in the same one.',
        {
          one: first.name,
          other: stray.name,
        },
      ),
    );
  }
  return [first, ...others];
}

export function requireOnNoOtherWall(panels: ScreenRecord[], wallId: string): void {
  for (const { name: screen, wall } of panels) {
    if (!wall || wall.id === wallId) continue;
    throw new Refusal(
      'in-use',
      msg('“{screen}” is already on the wall “{wall}”. Take it off that wall first.', {
        screen,
        wall: wall.name,
      }),
    );
  }
}
