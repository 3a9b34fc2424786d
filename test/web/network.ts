export const SUBMISSIONS = '**/api/campaigns/*/steps?*';
export const LOOKUPS = '**/api/campaigns/*/steps/lookup?*';

/** The page's next steps reach the server, and its answer does not come back. */
export const loseNextAnswer = (page) =>
  page.route(SUBMISSIONS, (route) => route.fetch().then(() => route.abort()), { times: 1 });

/** `act` happens after the page has sent its next steps, and before they reach the server. */
export const overtake = (page, act) =>
  page.route(
    SUBMISSIONS,
    (route) => {
      act();
      return route.continue();
    },
    { times: 1 },
  );
