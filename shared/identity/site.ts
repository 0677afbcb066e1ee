/** What the operator's settings mean for the pages. Anyone may read it. */
export interface Site {
  serviceName: string;
  phone: string;
  email: string;
  /** The address for TVs to use, where it may differ from the one in this browser. */
  origin?: string;
  isSignUpOpen: boolean;
  hasGoogleSignIn: boolean;
  /** Without it, mail goes to a folder that only the operator can read. */
  sendsMail: boolean;
}

export const DEFAULT_SERVICE_NAME = 'Vitrine';

export function phoneLink({ phone }: Site): string {
  return `tel:${phone.replace(/[^\d+]/g, '')}`;
}

export function emailLink({ email }: Site, subject?: string): string {
  return `mailto:${email}${subject ? `?subject=${encodeURIComponent(subject)}` : ''}`;
}
