import type { Survey } from '#client/lib/fleet-survey.ts';
import type { Closable } from '#client/ui/form-dialog.tsx';
import type { Begin } from '../task.ts';

export interface DialogProps extends Closable {
  survey: Survey;
  begin: Begin;
}
