import type { ReactElement, ReactNode } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import type { DialogProps, Target, Task } from '../task.ts';
import { AddScreenDialog } from './add-screen-dialog.tsx';
import { EditScreenDialog } from './edit-screen-dialog.tsx';
import { cutOffInWords, LinkDialog, RenewLinkDialog } from './link-dialogs.tsx';
import { NameChoice } from './place-fields.tsx';
import { ShopDialog } from './shop-dialog.tsx';
import { TakeoverDialog } from './takeover-dialog.tsx';

export function TaskDialog({ task, ...props }: DialogProps & { task: Task }): ReactElement {
  switch (task.kind) {
    case 'add-screen':
      return <AddScreenDialog code={task.code} shopId={task.shopId} {...props} />;
    case 'edit-screen':
      return <EditScreenDialog screen={task.screen} {...props} />;
    case 'renew-link':
      return <RenewLinkDialog screen={task.screen} {...props} />;
    case 'show-link':
      return <LinkDialog name={task.name} link={task.link} {...props} />;
    case 'change-feed':
      return <ChangeFeedDialog target={task.target} {...props} />;
    case 'edit-shop':
      return <ShopDialog shop={task.shop} {...props} />;
    case 'takeover':
      return <TakeoverDialog {...props} />;
    case 'remove-screen':
      return (
        <RemoveDialog
          noun="screen"
          name={task.screen.name}
          remove={() => api('DELETE /api/screens/:screenId', { screenId: task.screen.id })}
          {...props}
        >
          {cutOffInWords(task.screen, props.survey)} It has to be paired again to come back. Its
          plays stay in reports.
        </RemoveDialog>
      );
    case 'remove-shop':
      return (
        <RemoveDialog
          noun="shop"
          name={task.shop.name}
          remove={() => api('DELETE /api/shops/:shopId', { shopId: task.shop.id })}
          {...props}
        >
          will be removed, with its opening hours and its own prices.
        </RemoveDialog>
      );
  }
}

function ChangeFeedDialog({
  target,
  survey,
  onClose,
}: DialogProps & { target: Target }): ReactElement {
  const change = (read: ReadField): Promise<unknown> =>
    target.act({ kind: 'change-feed', feedId: read('feedId') });
  return (
    <FormDialog title="Change feed" submitLabel="Change feed" onSubmit={change} onClose={onClose}>
      <NameChoice
        label={`Feed for ${target.name}`}
        name="feedId"
        choices={survey.feeds}
        current={target.feedId}
      />
    </FormDialog>
  );
}

interface RemoveDialogProps extends Closable {
  noun: string;
  name: string;
  remove: () => Promise<unknown>;
  /** The rest of a sentence that starts with the name. */
  children: ReactNode;
}

function RemoveDialog(props: RemoveDialogProps): ReactElement {
  const { noun, name, remove, onClose, children } = props;
  return (
    <FormDialog
      title={`Remove this ${noun}?`}
      submitLabel={`Remove ${noun}`}
      isDangerous
      onSubmit={remove}
      onClose={onClose}
    >
      <p>
        <strong dir="auto">{name}</strong> {children}
      </p>
    </FormDialog>
  );
}
