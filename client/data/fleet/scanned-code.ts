import { parsePath } from 'react-router';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import { useReturnPath } from '../session/session.ts';

/** The code of the TV whose QR code brought a visitor here, by way of signing in or up. */
export function useScannedCode(): string | undefined {
  const { pathname, search } = parsePath(useReturnPath() ?? '');
  return (pathname === SCREENS_PATH && new URLSearchParams(search).get('code')) || undefined;
}
