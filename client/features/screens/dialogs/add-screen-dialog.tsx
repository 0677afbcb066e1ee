import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { Refusal } from '#shared/core/refusal.ts';
import { SCREEN_ROLES } from '#shared/screens/limits.ts';
import { CODE_LENGTH, normaliseCode } from '#shared/screens/pairing.ts';
import type { ScreenRole } from '#shared/screens/screen.ts';
import { useScreensPage } from '../page-context.ts';
import { ROLES } from '../roles.ts';
import { useScreenAddress } from '../use-screen-address.ts';
import { LinkDialog } from './action-dialogs.tsx';
import styles from './dialogs.module.css';
import { PlaceFields, readPlace } from './place-fields.tsx';

const METHODS = [
  { value: 'code', label: 'Code on the TV' },
  { value: 'link', label: 'Secret link' },
] as const;

const ROLE_CHOICES = SCREEN_ROLES.map((value) => ({ value, label: ROLES[value].label }));

const LINK_HINT =
  'For a player that forgets everything when it restarts. You get a link to set as its start page.';
// Anyone can send a link with their own TV's code in it.
const SCANNED_HINT = 'Check that your own TV shows this code. Whichever does will play your feed.';

interface AddScreenProps extends Closable {
  /** From a TV's QR code. */
  code?: string;
  shopId?: string;
}

export function AddScreenDialog({ code: scanned, shopId, onClose }: AddScreenProps): ReactElement {
  const { open } = useScreensPage();
  const toast = useToast();
  const address = useScreenAddress();
  const [method, setMethod] = useState<'code' | 'link'>('code');
  const [role, setRole] = useState<ScreenRole>('display');
  const [code, setCode] = useState(scanned ?? '');

  async function add(read: ReadField): Promise<void> {
    const screen = { name: read('name'), role, ...readPlace(read) };
    if (method === 'link') {
      const reply = await api('POST /api/screens', { body: screen });
      if ('link' in reply) open(LinkDialog, { name: screen.name, link: reply.link });
      return;
    }
    // A slip of the thumb should not use up one of the few tries.
    if (normaliseCode(code).length !== CODE_LENGTH) {
      throw new Refusal(
        'invalid-input',
        `Please enter the ${CODE_LENGTH} characters that the TV shows.`,
      );
    }
    await api('POST /api/screens', { body: { ...screen, code: normaliseCode(code) } });
    toast({ text: `${screen.name} is paired` });
  }

  return (
    <FormDialog
      title="Add a screen"
      submitLabel={method === 'code' ? 'Pair screen' : 'Create link'}
      onSubmit={add}
      onClose={onClose}
    >
      <ChoiceGroup
        label="Connect with"
        hideLabel
        hint={method === 'link' ? LINK_HINT : undefined}
        choices={METHODS}
        value={method}
        onChange={setMethod}
      />
      {method === 'code' && (
        <div className={styles.code}>
          <TextField
            label="Pairing code"
            hint={scanned ? SCANNED_HINT : `Open ${address} on the TV to get one.`}
            value={code}
            onChange={(event) => setCode(event.target.value)}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            data-autofocus={scanned ? undefined : true}
          />
        </div>
      )}
      <TextField
        label="Name"
        name="name"
        hint="Where it is, such as Window or Counter."
        autoComplete="off"
        data-autofocus
      />
      <ChoiceGroup
        label="Use as"
        hint={ROLES[role].hint}
        choices={ROLE_CHOICES}
        value={role}
        onChange={setRole}
      />
      <PlaceFields role={role} shopId={shopId} />
    </FormDialog>
  );
}
