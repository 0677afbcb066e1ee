import { Copy, Pencil, Trash2, Tv } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import type { OpenDialog } from '#client/common/forms/use-dialog.tsx';
import { useMay } from '#client/data/session/session.ts';
import { Area } from '#client/drawing/area.tsx';
import { BrandCard } from '#client/drawing/brand-card.tsx';
import { BrandGround } from '#client/drawing/brand-ground.tsx';
import { SampleNumbers } from '#client/stage/numbers/sample-numbers.tsx';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import type { PlayedFeed } from '#client/stage/zones/zones.tsx';
import { MoreActions, type Action } from '#client/ui/buttons/menu.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Layout, Zone } from '#shared/layouts/layout.ts';
import { LAYOUTS_PATH } from '#shared/protocol/pages.ts';
import { LayoutScreen } from '../layout-screen.tsx';
import { assignPath, LayoutUses } from '../layout-uses.tsx';
import { DuplicateDialog, RemoveDialog, RenameDialog } from './layout-dialogs.tsx';
import styles from './list.module.css';

interface LayoutCardProps {
  layout: Layout;
  stills: PlayedFeed[];
  open: OpenDialog;
}

export function LayoutCard({ layout, stills, open }: LayoutCardProps): ReactElement {
  const { id, name, orientation, zones } = layout;
  const navigate = useNavigate();
  const assign = { label: t('Put on screens'), icon: Tv, run: () => void navigate(assignPath(id)) };
  const actions: Action[] = [
    ...(useMay('manage-screens') ? [assign] : []),
    { label: t('Duplicate'), icon: Copy, run: () => open(DuplicateDialog, { layout }) },
    { label: t('Rename'), icon: Pencil, run: () => open(RenameDialog, { layout }) },
    { label: t('Remove'), icon: Trash2, run: () => open(RemoveDialog, { layout }) },
  ];

  return (
    <li className={styles.card}>
      <div className={styles.thumbnail} data-turned={orientation === 'portrait'}>
        <LayoutScreen layout={layout}>
          <BrandGround />
          {zones.map((zone) => (
            <Area key={zone.id} {...zone}>
              <Still zone={zone} stills={stills} />
            </Area>
          ))}
        </LayoutScreen>
      </div>
      <div className={styles.words}>
        <h2>
          <Link to={`${LAYOUTS_PATH}/${id}`}>
            <bdi>{name}</bdi>
          </Link>
        </h2>
        <p className="note">
          <LayoutUses layoutId={id} />
        </p>
      </div>
      <MoreActions label={t('More for {name}', { name })} actions={actions} />
    </li>
  );
}

function Still({ zone, stills }: { zone: Zone; stills: PlayedFeed[] }): ReactElement {
  if (zone.shows) return <SampleNumbers shows={zone.shows} />;
  const item = stills.find(({ id }) => id === zone.feedId)?.programme.slots[0]?.item;
  if (!item) return <BrandCard />;
  return (
    <div className={styles.still}>
      <SlidePreview content={item.content} media={item.media} />
    </div>
  );
}
