/** A request for a file that has this header may be answered 429, with a time to ask again. */
export const CAN_WAIT_HEADER = 'Vitrine-Can-Wait';
