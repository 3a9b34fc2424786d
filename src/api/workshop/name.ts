/** What the names of the workshop's tasks start with. It stands alone, so that the routes load no solver. */
export const WORKSHOP = 'workshop/';
