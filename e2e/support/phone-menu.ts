export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  contextOptions: { reducedMotion: 'reduce' },
} as const;

export const cartBar = (page) => page.getByRole('button', { name: /^View cart/ });

export const productRow = (page, name) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name, exact: true }) });
