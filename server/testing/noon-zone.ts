const hoursEast = 12 - new Date().getUTCHours();

/** Where it is about noon, so that no midnight falls in a test that counts a day's orders or plays. */
export const NOON_ZONE = `Etc/GMT${hoursEast > 0 ? '-' : '+'}${Math.abs(hoursEast)}`;
