import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { GripVertical } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#client/ui/buttons/button.tsx';
import styles from './order-dialog.module.css';

export interface Entry {
  id: string;
  name: string;
}

export function OrderEntry({ id, name }: Entry): ReactElement {
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id });
  return (
    <li
      ref={setNodeRef}
      className={styles.entry}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <IconButton icon={GripVertical} label={`Move ${name}`} {...attributes} {...listeners} />
      <bdi>{name}</bdi>
    </li>
  );
}
