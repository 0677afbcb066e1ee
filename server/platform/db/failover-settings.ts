/**
 * What a replica set of several members needs to recover promptly from a primary that falls silent.
 * The doctor checks for these, the drill runs with them, and several-servers.md gives them.
 */
export const SET_SETTINGS = {
  // A member's progress report to the silent primary blocks its later ones for 30 s. Meanwhile each
  // commit waits for a heartbeat to bring the same news.
  heartbeatIntervalMillis: 200,
  // A new primary takes no writes until its heartbeat to the old one has failed.
  heartbeatTimeoutSecs: 2,
};

/** For each member's `setParameter`. */
export const MEMBER_PARAMETERS = {
  // A second try at the silent primary takes 7 s, in which the new one can commit nothing.
  oplogFetcherSteadyStateMaxFetcherRestarts: 0,
};
