export { BrandCard } from '#client/drawing/brand-card.tsx';
export { Panel } from './panel.tsx';
export { Pattern } from './pattern.tsx';
