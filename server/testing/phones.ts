import { applyPatch } from '#shared/protocol/patch.ts';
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
