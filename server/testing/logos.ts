import { fileForm } from './client.ts';

/** A drawing of these shapes, see-through around them. */
export const svg = (shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">${shapes}</svg>`;

/** A disc, and a smaller bar beside it, with wide empty margins. */
export const twoInkLogo = (main = '#8b1e2d', second = '#e0b040', ground = 'none') =>
  svg(`<rect width="400" height="400" fill="${ground}"/>
    <circle cx="150" cy="200" r="50" fill="${main}"/>
    <rect x="220" y="185" width="80" height="30" fill="${second}"/>`);

export const sendLogo = (owner, bytes) =>
  owner.request('POST', '/api/media?purpose=logo', fileForm(bytes, 'logo'));

export const setBrand = (owner, brand) => owner.ok('PATCH', '/api/business', { brand });
