import { canvasFor } from './shape.ts';

const canvasOf = (width: number, height: number) =>
  canvasFor(width / height, (width * height) / (1920 * 1080));

test('a screen, and a wall of its shape, have the full-HD canvas', () => {
  expect(canvasOf(1920, 1080)).toMatchObject({ width: 1920, height: 1080, zoom: 1 });
  expect(canvasOf(1080, 1920)).toMatchObject({ width: 1080, height: 1920, zoom: 1 });
  expect(canvasOf(3840, 2160)).toMatchObject({ width: 1920, height: 1080, zoom: 2 });
});

test('a corner a quarter as wide as the screen has half the width, in type half as large', () => {
  expect(canvasOf(480, 270)).toMatchObject({ width: 960, height: 540, zoom: 0.5, shape: 'tile' });
});
