import type { ReactElement } from 'react';
import { api } from '#client/data/http.ts';
import type { Task } from '../task.ts';
import { AddScreenDialog } from './add-screen-dialog.tsx';
import { ChangeFeedDialog } from './change-feed-dialog.tsx';
import { cutOffInWords } from './cut-off.ts';
import type { DialogProps } from './dialog-props.ts';
import { EditScreenDialog } from './edit-screen-dialog.tsx';
import { LinkDialog, RenewLinkDialog } from './link-dialogs.tsx';
import { RemoveDialog } from './remove-dialog.tsx';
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
