import type { ReactElement } from 'react';
import { FormDialog } from '#client/common/forms/form-dialog.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import type { Target } from '../task.ts';
import type { DialogProps } from './dialog-props.ts';
import { NameChoice } from './place-fields.tsx';

export function ChangeFeedDialog({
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
