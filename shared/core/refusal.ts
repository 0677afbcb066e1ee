import { ENGLISH, msg, type Message, type Translate } from './message.ts';

const REFUSALS = {
  'invalid-input': [400, msg('The request was not understood.')],
  'invalid-email': [400, msg('Please enter a valid email address.')],
  'weak-password': [400, msg('Passwords need at least 6 characters to keep your account secure.')],
  'business-name-required': [400, msg('Business name is required')],
  'business-name-unusable': [
    400,
    msg('Please use a business name with at least one letter or digit.'),
  ],
  'protocol-unsupported': [400, msg('This display and the server are of different versions.')],
  'invalid-choice': [400, msg('That product cannot be ordered with those choices.')],
  'media-not-found': [400, msg('That file is not one of your uploads. Please upload it again.')],
  'page-not-showable': [400, msg('Screens can’t show this page.')],
  'reset-link-invalid': [
    400,
    msg('This link has expired or was already used. Please ask for a new one.'),
  ],
  'invitation-invalid': [
    400,
    msg('This invitation was withdrawn, or its link is incomplete. Please ask for a new one.'),
  ],
  'pairing-code-invalid': [
    400,
    msg('That code is wrong or has expired. Enter the one that the TV shows now.'),
  ],
  'screen-token-invalid': [401, msg('This screen is not paired, or has been removed.')],
  'screen-token-replaced': [401, msg('This screen has been given a new link.')],
  unauthenticated: [401, msg('User not authenticated')],
  'invalid-credential': [
    401,
    msg('We couldn’t verify those credentials. Please check your email and password.'),
  ],
  'google-failed': [401, msg('We couldn’t connect with Google. Please try again.')],
  // Only for someone who has already shown that the account is theirs.
  'wrong-password': [403, msg('The password didn’t match. Try again or reset it.')],
  'user-not-found': [
    404,
    msg('We couldn’t find an account with that email. Please check the address or request access.'),
  ],
  'user-disabled': [403, msg('This account has been disabled. Contact support for assistance.')],
  'sign-up-closed': [403, msg('We are not taking new accounts online. Please call or email us.')],
  'feed-not-public': [403, msg('This feed plays only on paired screens.')],
  forbidden: [403, msg('Your role does not allow that.')],
  'foreign-origin': [403, msg('Requests from other sites are not allowed.')],
  'not-found': [404, msg('There is nothing at this address.')],
  'business-not-found': [404, msg('Business not found')],
  'feed-not-found': [404, msg('Feed not found')],
  'layout-not-found': [404, msg('That layout has been removed.')],
  'shop-not-found': [404, msg('Shop not found')],
  'phone-orders-off': [404, msg('This shop takes no phone orders.')],
  'screen-not-found': [404, msg('Screen not found')],
  'source-not-found': [404, msg('That calendar or news feed has been removed.')],
  'product-not-found': [404, msg('That product is not in the catalogue.')],
  'option-set-not-found': [404, msg('That set of choices is not in the catalogue.')],
  'choice-not-found': [404, msg('That choice is no longer in its set.')],
  'offer-not-found': [404, msg('That offer has been removed.')],
  'order-not-found': [404, msg('Order not found')],
  'line-not-found': [404, msg('The order has no such line.')],
  'item-not-found': [404, msg('That item is no longer in the feed.')],
  'email-already-in-use': [
    409,
    msg(
      'This email is already connected to a managed account. Sign in instead or reach out to support.',
    ),
  ],
  'business-name-taken': [409, msg('That business name is already taken. Try adding your town.')],
  'business-name-reserved': [409, msg('That business name is reserved. Please choose another.')],
  'name-taken': [409, msg('That name is already in use. Please choose another.')],
  'item-changed': [409, msg('Someone else has changed that item.')],
  'layout-changed': [409, msg('Someone else has changed this layout.')],
  'shop-closed': [409, msg('The shop is closed, so it takes no orders.')],
  'phone-orders-paused': [409, msg('The shop has paused phone orders for now.')],
  'slot-unavailable': [409, msg('That pickup time is not on offer. Please choose another.')],
  'slot-full': [409, msg('That pickup time is full. Please choose another.')],
  'needs-notice': [409, msg('That product has to be ordered days ahead.')],
  'order-started': [
    409,
    msg('The shop has started on this order, so it cannot be cancelled here.'),
  ],
  'order-expired': [409, msg('The order took too long to arrive, so it was not placed.')],
  'call-expired': [409, msg('The call took too long to arrive, so it was not made.')],
  'sold-out': [409, msg('That product is sold out.')],
  'outside-hours': [409, msg('That product is not sold at this time.')],
  'price-changed': [409, msg('A price has changed.')],
  'preview-outdated': [409, msg('The catalogue or the file has changed, so nothing was imported.')],
  'order-moved': [409, msg('Someone else has moved that order.')],
  'weight-changed': [409, msg('Someone else has weighed that line.')],
  'key-reused': [409, msg('That Idempotency-Key was used for a different order.')],
  'wrong-offset': [409, msg('The upload does not go on from that byte. Ask for its offset.')],
  'in-use': [409, msg('That is still in use.')],
  'limit-reached': [409, msg('There is no room for another.')],
  'feed-full': [409, msg('Feed is full. Remove some items before adding new content.')],
  'storage-full': [409, msg('Your storage is full. To make room, remove files in the library.')],
  'too-large': [413, msg('The request is too large.')],
  'unsupported-media': [415, msg('This file is not a picture or a video that can be shown.')],
  'source-unreadable': [422, msg('That address could not be read.')],
  'too-many-requests': [429, msg('Too many attempts. Please wait a moment and try again.')],
  internal: [500, msg('Something went wrong. Please try again.')],
  unavailable: [503, msg('The service is unavailable for a moment. Please try again.')],
  'disk-full': [
    507,
    msg(
      'The server’s disk is full, so this was not saved. Ask whoever runs the server to make room.',
    ),
  ],
  // Made by clients when no answer came.
  'network-request-failed': [503, msg('Network error. Check your connection and try again.')],
} as const satisfies Record<string, readonly [status: number, reason: Message]>;

export type RefusalCode = keyof typeof REFUSALS;

export interface RefusalBody {
  code: RefusalCode;
  message: string;
}

/** An expected "no". Its `reason` is for the person who asked, and its `message` is that in English. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;
  readonly reason: Message;

  constructor(code: RefusalCode, reason = refusalMessage(code)) {
    super(ENGLISH(reason));
    this.code = code;
    this.reason = reason;
  }

  get status(): number {
    return REFUSALS[this.code][0];
  }

  toBody(t: Translate): RefusalBody {
    return { code: this.code, message: t(this.reason) };
  }
}

export function refusalMessage(code: RefusalCode): Message {
  return REFUSALS[code][1];
}

export function refusalCodes(): RefusalCode[] {
  return Object.keys(REFUSALS).filter(isRefusalCode);
}

export function isRefusalCode(code: unknown): code is RefusalCode {
  return typeof code === 'string' && Object.keys(REFUSALS).includes(code);
}
