export const addOffer = (member, products, fields: object = { percentOff: 10 }) =>
  member.ok('POST', '/api/offers', { productIds: products.map(({ id }) => id), ...fields });
