import { ArrowUpDown, ListOrdered, Pencil, Plus } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import type { Begin } from '../task.ts';
import styles from './product-list.module.css';

interface GroupHeadingProps {
  group: string;
  begin: Begin;
}

export const GroupHeading = memo(function GroupHeading(props: GroupHeadingProps): ReactElement {
  const { group, begin } = props;
  const actions = [
    { label: 'Rename', icon: Pencil, run: () => begin({ kind: 'rename-group', group }) },
    {
      label: 'Arrange items',
      icon: ArrowUpDown,
      run: () => begin({ kind: 'order-products', group }),
    },
    { label: 'Arrange groups', icon: ListOrdered, run: () => begin({ kind: 'order-groups' }) },
  ];
  return (
    <div className={styles.group}>
      <h2>
        <bdi>{group}</bdi>
      </h2>
      <IconButton
        icon={Plus}
        label={`Add to ${group}`}
        onClick={() => begin({ kind: 'add-product', group })}
      />
      <MoreActions label={`More for ${group}`} actions={actions} />
    </div>
  );
});
