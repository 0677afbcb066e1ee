// What a screen can do without, unless its shop takes phone orders.
export { Card } from './card.tsx';
export { linkOf } from './link.ts';
export { placeCard } from './place-card.ts';
export { Rail } from './rail.tsx';
