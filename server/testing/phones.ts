import { applyPatch } from '#shared/protocol/patch.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { createClient, signUp } from './client.ts';
import { NOON_ZONE } from './noon-zone.ts';
import { addProduct, phoneAt, turnOnPhoneOrders } from './shop.ts';
import { connectCustomer } from './sockets.ts';

/** A customer's phone, which holds each topic's latest value as the page does. */
export async function openPhone(url, options = {}) {
  const { socket, heard } = await connectCustomer(url, options);
  const held = {};
  socket.onAny((event, payload) => {
    const [topic, kind] = event.split('-');
    held[topic] = kind === 'patched' ? applyPatch(held[topic], payload) : payload;
  });

  /** Gives the refusal's code, or else nothing once the first value has come. */
  async function follow(topic, request) {
    const value = new Promise((done) => socket.once(`${topic}-changed`, done));
    const { error } = await socket.emitWithAck(`follow-${topic}`, request);
    if (!error) await value;
    return error?.code;
  }
  return { socket, heard, held, follow };
}

/** A new business that sells a pie by phone, never closes, and has tomorrow's slots. */
export async function openPhoneShop(url, settings = {}, account = {}) {
  const owner = await signUp(url, { timeZone: NOON_ZONE, ...account });
  const pie = await addProduct(owner);
  const { id: shopId } = await turnOnPhoneOrders(owner, settings);
  const path = `/api/ordering/${shopId}`;
  const tomorrow = new Date(Date.now() + DAY_MS).toLocaleDateString('sv', { timeZone: NOON_ZONE });
  const post = (part, body, via = url) =>
    createClient(via).request('POST', `${path}/${part}`, body);
  const phone = phoneAt(url, shopId);
  const onePie = [{ productId: pie.id, quantity: 1 }];
  const place = ({ lines = onePie, ...fields } = {}) => phone.place(lines, fields);
  const move = ({ id }, from, status) =>
    owner.request('PATCH', `/api/orders/${id}`, { from, status });
  const slots = () => phone.slots(tomorrow);
  return { owner, pie, shopId, path, tomorrow, post, place, move, slots };
}
