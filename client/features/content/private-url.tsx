import copy from 'copy-to-clipboard';
import { Copy } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { privateFeedPath } from '#shared/protocol/pages.ts';

export function PrivateUrl(): ReactElement {
  const toast = useToast();
  const { businessKey } = useUser();
  const address = useRef<HTMLInputElement>(null);
  const privateUrl = (useSite().origin ?? location.origin) + privateFeedPath(businessKey);

  async function copyUrl(): Promise<void> {
    if (await copy(privateUrl)) {
      toast({ text: 'Address copied' });
      return;
    }
    address.current?.select();
    toast({
      tone: 'error',
      text: 'This browser would not copy the address. Please copy it by hand.',
    });
  }

  return (
    <>
      <TextField
        ref={address}
        label="Private feed URL"
        hint="Open it in a TV’s browser. It is unlisted, not secret: anyone who knows your business name can watch."
        value={privateUrl}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <Button icon={Copy} onClick={() => void copyUrl()}>
        Copy
      </Button>
    </>
  );
}
