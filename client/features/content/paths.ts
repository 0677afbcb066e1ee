export const CONTENT_PATH = '/content';
export const SCHEDULE_PATH = '/schedule';
