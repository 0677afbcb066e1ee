import { pageAt } from '#shared/protocol/pages.ts';

export interface Address {
  /** Empty when the address names none. */
  businessName: string;
  isPrivate: boolean;
}

export function readAddress(path: string): Address {
  const page = pageAt(path);
  const businessName = 'businessName' in page ? decode(page.businessName).trim() : '';
  return { businessName, isPrivate: page.kind === 'privateFeed' };
}

// A name such as "100% Juice", typed straight into the address bar, is not valid encoding.
function decode(name: string): string {
  return new URLSearchParams(`name=${name.replace(/&/g, '%26')}`).get('name') ?? '';
}
