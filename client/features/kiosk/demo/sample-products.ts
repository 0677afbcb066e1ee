import type { Product } from '#shared/catalogue/product.ts';
import appleJuice from '#shared/samples/artwork/products/apple-juice.svg';
import applePie from '#shared/samples/artwork/products/apple-pie.svg';
import bacon from '#shared/samples/artwork/products/bacon.svg';
import brownies from '#shared/samples/artwork/products/brownies.svg';
import burgers from '#shared/samples/artwork/products/burgers.svg';
import chimichurri from '#shared/samples/artwork/products/chimichurri.svg';
import coldBrew from '#shared/samples/artwork/products/cold-brew.svg';
import gingerBeer from '#shared/samples/artwork/products/ginger-beer.svg';
import lambCutlets from '#shared/samples/artwork/products/lamb-cutlets.svg';
import lemonTart from '#shared/samples/artwork/products/lemon-tart.svg';
import lemonade from '#shared/samples/artwork/products/lemonade.svg';
import potatoes from '#shared/samples/artwork/products/potatoes.svg';
import ribeye from '#shared/samples/artwork/products/ribeye.svg';
import roastChicken from '#shared/samples/artwork/products/roast-chicken.svg';
import sausages from '#shared/samples/artwork/products/sausages.svg';
import slaw from '#shared/samples/artwork/products/slaw.svg';
import sourdough from '#shared/samples/artwork/products/sourdough.svg';

function product(
  name: string,
  description: string,
  group: string,
  priceCents: number,
  image: string,
): Product & { image: string } {
  const plain = { allergens: [], unit: 'each' as const, soldOut: false };
  return { id: name, name, description, group, groupId: group, priceCents, image, ...plain };
}

export const SAMPLE_PRODUCTS = {
  ribeye: product('Dry-aged ribeye', '12 oz steak', 'meat', 2450, ribeye),
  lambCutlets: product('Lamb cutlets', 'Pack of 3', 'meat', 1980, lambCutlets),
  sausages: product('Fennel sausages', 'Pack of 4', 'meat', 1150, sausages),
  roastChicken: product('Roast chicken', 'Whole bird', 'meat', 1690, roastChicken),
  bacon: product('Smoked bacon', '8 oz, thick cut', 'meat', 940, bacon),
  burgers: product('Chuck burgers', 'Pack of 3', 'meat', 1320, burgers),
  potatoes: product('Roast potatoes', 'Serves 2', 'food', 750, potatoes),
  slaw: product('Rainbow slaw', '12 oz tub', 'food', 590, slaw),
  sourdough: product('Sourdough loaf', 'Baked today', 'food', 820, sourdough),
  chimichurri: product('Chimichurri', '6 oz jar', 'food', 680, chimichurri),
  applePie: product('Apple pie', 'Serves 6', 'sweets', 1400, applePie),
  brownies: product('Fudge brownies', 'Box of 3', 'sweets', 850, brownies),
  lemonTart: product('Lemon tart', 'Serves 4', 'sweets', 1240, lemonTart),
  lemonade: product('Cloudy lemonade', '16 oz bottle', 'drinks', 490, lemonade),
  gingerBeer: product('Ginger beer', '12 oz bottle', 'drinks', 520, gingerBeer),
  appleJuice: product('Apple juice', '16 oz bottle', 'drinks', 560, appleJuice),
  coldBrew: product('Cold brew coffee', '12 oz bottle', 'drinks', 590, coldBrew),
};
