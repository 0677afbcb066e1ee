import type { Closable } from '#client/common/forms/form-dialog.tsx';
import type { Survey } from '#client/data/fleet/fleet-survey.ts';
import type { Begin } from '../task.ts';

export interface DialogProps extends Closable {
  survey: Survey;
  begin: Begin;
}
