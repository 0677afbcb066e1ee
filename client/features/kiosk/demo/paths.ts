export const OVERVIEW_PATH = '/selfservekiosks';
export const DEMO_PATH = `${OVERVIEW_PATH}/demo`;
export const DASHBOARD_PATH = `${OVERVIEW_PATH}/dashboard`;
