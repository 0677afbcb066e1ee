import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { OrientationPicker } from '#client/common/orientation-picker.tsx';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Pager } from '#client/ui/buttons/pager.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { fold } from '#shared/core/search.ts';
import type { Layout, Orientation } from '#shared/layouts/layout.ts';
import { LAYOUTS_PER_PAGE } from '#shared/layouts/limits.ts';
import { LAYOUTS_PATH } from '#shared/protocol/pages.ts';
import { useWorkspace } from '../layouts-workspace.tsx';
import { Presets } from '../presets.tsx';
import { useZoneFeeds } from '../use-zone-feeds.ts';
import { LayoutCard } from './layout-card.tsx';
import styles from './list.module.css';

const NEW_PATH = `${LAYOUTS_PATH}/new`;

export function LayoutsPage(): ReactElement {
  const { layouts, notice } = useWorkspace();
  return (
    <>
      <PageHeading title={t('Layouts')}>
        <LinkButton variant="primary" icon={Plus} to={NEW_PATH}>
          {t('New layout')}
        </LinkButton>
      </PageHeading>
      {notice}
      <LayoutList layouts={layouts} />
      <Gallery isFirst={layouts.length === 0} />
    </>
  );
}

function LayoutList({ layouts }: { layouts: Layout[] }): ReactElement {
  const [dialog, open] = useDialog();
  const [{ search, page: wanted }, setView] = useState({ search: '', page: 0 });
  const found = layouts.filter(({ name }) => fold(name).includes(fold(search.trim())));
  const pages = Math.ceil(found.length / LAYOUTS_PER_PAGE);
  const page = Math.max(Math.min(wanted, pages - 1), 0);
  const shown = found.slice(page * LAYOUTS_PER_PAGE, (page + 1) * LAYOUTS_PER_PAGE);
  const stills = useZoneFeeds(
    shown.flatMap(({ zones }) => zones),
    true,
  );

  return (
    <>
      {(layouts.length > LAYOUTS_PER_PAGE || search) && (
        <TextField
          type="search"
          label={t('Find a layout')}
          hint={pages === 0 ? t('No layout has that name.') : undefined}
          value={search}
          onChange={({ target }) => setView({ search: target.value, page: 0 })}
        />
      )}
      {pages > 0 && (
        <ul className={styles.list} aria-label={t('Layouts')}>
          {shown.map((layout) => (
            <LayoutCard key={layout.id} {...{ layout, stills, open }} />
          ))}
        </ul>
      )}
      <Pager page={page + 1} pages={pages} onTurn={(next) => setView({ search, page: next - 1 })} />
      {dialog}
    </>
  );
}

function Gallery({ isFirst }: { isFirst: boolean }): ReactElement {
  const navigate = useNavigate();
  const [orientation, setOrientation] = useState<Orientation>('landscape');
  return (
    <Card className={styles.gallery}>
      <h2>{t(isFirst ? 'Show several things at once' : 'Start another')}</h2>
      {isFirst && (
        <p>
          {t(
            'A layout divides a screen into zones that each play a feed, such as your menu beside today’s offers. Choose one to start from.',
          )}
        </p>
      )}
      <OrientationPicker value={orientation} onChange={setOrientation} />
      <Presets
        orientation={orientation}
        onChoose={({ id }) => void navigate(`${NEW_PATH}?preset=${id}&orientation=${orientation}`)}
      />
    </Card>
  );
}
